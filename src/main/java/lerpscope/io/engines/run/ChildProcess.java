package lerpscope.io.engines.run;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A program that Lerpscope has started, with its output handed on line by line. */
public final class ChildProcess {
    private static final int SECONDS_TO_END = 5;
    private static final int MILLIS_BETWEEN_LOOKS = 100;

    private final Process process;
    private final Thread reader;

    public ChildProcess(List<String> command, Map<String, String> environment, Consumer<String> log)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        process = builder.start();
        process.getOutputStream().close();
        reader = new Thread(() -> handOn(log), "lerpscope-output");
        reader.setDaemon(true);
        reader.start();
    }

    private void handOn(Consumer<String> log) {
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            output.lines().forEach(log);
        } catch (IOException | UncheckedIOException closed) {
            // Ending the process closes its output.
        }
    }

    /** Its exit status. */
    public int await() {
        return awaitUnless(() -> false).orElseThrow();
    }

    /** Its exit status, or nothing if it had to be ended. */
    public OptionalInt awaitUnless(BooleanSupplier givesUp) {
        try {
            while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
                if (givesUp.getAsBoolean()) {
                    return OptionalInt.empty();
                }
            }
            // A program that it started may hold its output open.
            reader.join(SECONDS_TO_END * 1000L);
            return OptionalInt.of(process.exitValue());
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            stop();
        }
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Ends it if it is running, with whatever it has started. Any thread may call this. */
    public void stop() {
        List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .filter(ProcessHandle::isAlive)
                .toList();
        all.forEach(ProcessHandle::destroy);
        process.onExit()
                .completeOnTimeout(process, SECONDS_TO_END, TimeUnit.SECONDS)
                .join();
        all.forEach(ProcessHandle::destroyForcibly);
    }
}
