package lerpscope.io.engines.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A temporary folder and the programs that use it. Closing it ends them and removes it. */
public final class Scratch {
    private final String prefix;
    private final List<ChildProcess> started = new ArrayList<>();
    private @Nullable Path folder;
    private boolean isClosed;

    public Scratch(String prefix) {
        this.prefix = prefix;
    }

    /** The folder is made when it is first needed. */
    public synchronized Path resolve(String name) throws IOException {
        stopIfClosed();
        if (folder == null) {
            folder = Files.createTempDirectory(prefix);
        }
        return folder.resolve(name);
    }

    public synchronized ChildProcess start(List<String> command, Map<String, String> environment, Consumer<String> log)
            throws IOException {
        stopIfClosed();
        ChildProcess process = new ChildProcess(command, environment, log);
        started.add(process);
        return process;
    }

    private void stopIfClosed() {
        if (isClosed) {
            throw new CancellationException();
        }
    }

    public synchronized void close() {
        isClosed = true;
        started.forEach(ChildProcess::stop);
        if (folder != null) {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}
