package lerpscope.ui.model.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.analysis.Selection;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.InputFile;
import lerpscope.io.InputProtection;
import lerpscope.io.csv.RecordingWriter;
import lerpscope.io.engines.run.Recorder;
import lerpscope.recording.Recording;
import lerpscope.report.handover.HandOver;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;

/** Writes what is on screen to files: whole or not at all, and never over another without asking. */
public final class Exports {
    /** The files that what is on screen was read from. Nothing that the window writes may replace one. */
    final Set<Path> openedFiles = new HashSet<>();

    private final Workbench bench;
    private final FileJobs jobs;
    private final Prompts prompts;

    public Exports(Workbench bench, FileJobs jobs, Prompts prompts) {
        this.bench = bench;
        this.jobs = jobs;
        this.prompts = prompts;
    }

    /**
     * Whether a file can be written now. If not, the window says why. It is asked before any dialog, since a file that is
     * still being opened would otherwise take the place of what the user meant to write.
     */
    boolean requireReady() {
        if (bench.document.edits.isOpening()) {
            bench.fail("Still opening " + bench.source().getValue().name() + ". Nothing was written.");
            return false;
        }
        return jobs.requireIdle();
    }

    Optional<Path> askWhere(String title, String suggestedName) {
        return requireReady() ? prompts.fileToWrite(title, suggestedName) : Optional.empty();
    }

    /** The source's name as the start of a file's. */
    public String stem() {
        return bench.source().getValue().name().replaceFirst("\\.\\w{1,4}$", "").replaceAll("[^\\p{L}\\p{N}_-]+", "-");
    }

    /** Both sides go to two files, named with -a and -b. */
    public void csv(List<Side> sides, Selection selection) {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        String suggested = stem() + (sides.size() == 1 ? "-" + Domain.Choice.word(sides.get(0)) : "") + ".csv";
        askWhere("Export CSV", suggested).ifPresent(chosen -> {
            Map<Path, Side> files = new LinkedHashMap<>();
            sides.forEach(side ->
                    files.put(named(chosen, sides.size() == 1 ? "" : "-" + Domain.Choice.word(side), ".csv"), side));
            List<String> warnings = new ArrayList<>();
            writeAll(
                    chosen,
                    files.keySet(),
                    (file, progress) -> {
                        Side side = requireNonNull(files.get(file));
                        Selection own = onSide(selection, snapshot.recording(side));
                        Recording part = partOf(snapshot, side, own);
                        RecordingWriter.sizeWarning(part).ifPresent(warnings::add);
                        Progress sideProgress =
                                fraction -> progress.show((sides.indexOf(side) + fraction) / sides.size());
                        return RecordingWriter.csv(
                                part, snapshot.source().command(side, own).orElse("made in the window"), sideProgress);
                    },
                    () -> warnings.stream()
                            .findFirst()
                            .ifPresent(warning -> bench.tell(
                                    bench.messages.current().getValue().text() + " " + warning)));
        });
    }

    /** Of two recordings, one may lack some of the chosen actors. */
    private static Selection onSide(Selection selection, Recording recording) {
        List<String> present = selection.actors().stream()
                .filter(name -> recording.track(name, 0).isPresent())
                .toList();
        return present.isEmpty() ? selection : new Selection(selection.fromSeconds(), selection.toSeconds(), present);
    }

    private static Recording partOf(ComparisonSnapshot snapshot, Side side, Selection selection) {
        try {
            return snapshot.source().inOwnTime(side, selection).of(snapshot.recording(side));
        } catch (UserError notInIt) {
            throw notInIt.at(side.name());
        }
    }

    /** A GIF, and beside it the values, and the set-up where they name one. */
    public void handOver(HandOver handOver) {
        String sides = handOver.sides().stream().map(Domain.Choice::word).collect(Collectors.joining("-"));
        askWhere("Hand over", stem() + "-" + sides + ".gif").ifPresent(chosen -> {
            Path gif = named(chosen, "", ".gif");
            Map<Path, AtomicFileWriter.Content> beside = handOver.filesBeside(gif);
            writeAll(
                    chosen,
                    Stream.concat(Stream.of(gif), beside.keySet().stream()).toList(),
                    (file, progress) -> beside.getOrDefault(file, stream -> stream.write(handOver.gif(progress))),
                    () -> {});
        });
    }

    public void recorder(Recorder engine) {
        prompts.folder("Choose your " + engine.engine() + " project's folder").ifPresent(folder -> {
            Path script = engine.placeIn(folder).resolve(engine.script());
            boolean replaces = Files.exists(script);
            if (!replaces || prompts.mayReplace(List.of(script))) {
                jobs.run(
                        "Writing the recorder",
                        progress -> engine.writeTo(
                                folder, replaces ? AtomicFileWriter.Existing.REPLACE : AtomicFileWriter.Existing.KEEP),
                        bench::tell);
            }
        });
    }

    /** Asks where, and gives the file the suggested name's extension if it lacks it. */
    public void write(
            String title,
            String suggestedName,
            Function<Progress, AtomicFileWriter.Content> content,
            Consumer<Path> done) {
        askWhere(title, suggestedName).ifPresent(chosen -> {
            Path file = named(chosen, "", suggestedName.substring(suggestedName.lastIndexOf('.')));
            write(chosen, file, content, () -> done.accept(file));
        });
    }

    /** Writes a file whose name the user has chosen already, but perhaps for its extension. */
    void write(Path chosen, Path file, Function<Progress, AtomicFileWriter.Content> content, Runnable done) {
        writeAll(chosen, List.of(file), (ignored, progress) -> content.apply(progress), done);
    }

    void writeAll(
            Path chosen,
            Collection<Path> files,
            BiFunction<Path, Progress, AtomicFileWriter.Content> content,
            Runnable done) {
        try {
            files.forEach(this::checkIsNoInput);
        } catch (UserError isInput) {
            bench.fail(isInput.reason());
            return;
        }
        List<Path> existing = files.stream().filter(Files::exists).toList();
        List<Path> unasked =
                existing.stream().filter(file -> !file.equals(chosen)).toList();
        if (!unasked.isEmpty() && !prompts.mayReplace(unasked)) {
            return;
        }
        String names =
                files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(" and "));
        jobs.run(
                "Writing " + names,
                progress -> {
                    Map<Path, AtomicFileWriter.Content> contents = new LinkedHashMap<>();
                    files.forEach(file -> contents.put(file, content.apply(file, progress)));
                    AtomicFileWriter.writeAll(
                            contents,
                            existing.isEmpty() ? AtomicFileWriter.Existing.KEEP : AtomicFileWriter.Existing.REPLACE);
                    return names;
                },
                written -> {
                    bench.tell("Wrote " + written + ".");
                    done.run();
                });
    }

    /** A set-up is saved over the file that it came from, which is the one exception. */
    private void checkIsNoInput(Path output) {
        boolean savesSetup = InputFile.hasExtension(output, ".toml");
        InputProtection.check(
                output,
                openedFiles.stream()
                        .filter(file -> !(savesSetup && InputFile.hasExtension(file, ".toml")))
                        .toList());
    }

    static Path named(Path chosen, String suffix, String extension) {
        String name = String.valueOf(chosen.getFileName());
        boolean hasExtension = name.toLowerCase(Locale.ROOT).endsWith(extension);
        int stemEnd = hasExtension ? name.length() - extension.length() : name.length();
        return chosen.resolveSibling(
                name.substring(0, stemEnd) + suffix + (hasExtension ? name.substring(stemEnd) : extension));
    }
}
