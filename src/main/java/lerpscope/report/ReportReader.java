package lerpscope.report;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.source.GameRecording;
import lerpscope.document.source.OpenedDocument;
import lerpscope.document.source.RecordingPair;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.FileErrors;
import lerpscope.io.InputFile;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.setup.ComparisonSetup;
import lerpscope.io.setup.ReplaySetup;
import lerpscope.io.setup.SetupFile;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** Opens a report as the view that it was made of. No entry is unpacked under its own name. */
public final class ReportReader {
    private static final int MOST_ENTRIES = 100;
    private static final int MOST_RECORDING_BYTES = 100 << 20;

    private ReportReader() {}

    /** What its reporter wrote; empty where there is none to be read. */
    public static ReporterNotes notes(Path file) {
        return text(file).reporterNotes();
    }

    /** The cause that it is chiefly about. */
    public static Optional<Cause> leadCause(Path file) {
        return text(file).leadCause();
    }

    private static ReportTextReader text(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            return text(zip);
        } catch (IOException unreadable) {
            return new ReportTextReader(List.of());
        }
    }

    /** The data opens without the text. */
    private static ReportTextReader text(ZipFile zip) {
        try {
            return new ReportTextReader(textOf(zip, Report.TEXT).lines().toList());
        } catch (IOException | UserError withoutText) {
            return new ReportTextReader(List.of());
        }
    }

    public static OpenedDocument read(Path file, Progress progress) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            Limits.check(zip.size(), MOST_ENTRIES, "files in a report");
            String toml = textOf(zip, Report.SETUP);
            Optional<ComparisonSetup> comparison = ComparisonSetup.parse(toml);
            if (comparison.isPresent()) {
                return pair(zip, comparison.get(), progress);
            }
            Optional<ReplaySetup> replay = ReplaySetup.parse(toml);
            if (replay.isEmpty()) {
                return OpenedDocument.of(SetupFile.parse(toml, Report.SETUP));
            }
            GameRecording game = game(
                    zip,
                    Report.RECORDING,
                    String.valueOf(file.getFileName()),
                    replay.get().tickRate(),
                    progress);
            return new OpenedDocument(
                    game.with(Side.B, replay.get().settings()), replay.get().view());
        } catch (ZipException | EOFException | IllegalArgumentException damaged) {
            throw new UserError(file + ": it is not a whole zip file (" + damaged.getMessage() + ").", damaged);
        } catch (IOException failure) {
            throw FileErrors.reading(file, failure);
        } catch (UserError error) {
            throw error.at(file.toString());
        }
    }

    private static OpenedDocument pair(ZipFile zip, ComparisonSetup setup, Progress progress) throws IOException {
        RecordingPair pair = new RecordingPair(
                game(
                        zip,
                        Report.BEFORE,
                        Report.BEFORE,
                        setup.tickRateBefore(),
                        fraction -> progress.show(fraction / 2)),
                game(
                        zip,
                        Report.AFTER,
                        Report.AFTER,
                        setup.tickRateAfter(),
                        fraction -> progress.show((1 + fraction) / 2)),
                Math.round(setup.offsetSeconds() * 1e9),
                0);
        return new OpenedDocument(
                pair.with(Side.A, Settings.DEFAULTS.with(Setting.STANDING_LIMIT, setup.standingLimit())), setup.view());
    }

    private static GameRecording game(
            ZipFile zip, String name, String title, OptionalDouble tickRate, Progress progress) throws IOException {
        ImportedRecording excerpt = readEntry(
                zip, name, MOST_RECORDING_BYTES, input -> RecordingReader.read(input, 0, ImportOptions.NONE, progress));
        List<String> notices = Stream.concat(text(zip).noticesOn(name).stream(), excerpt.notices().stream())
                .distinct()
                .toList();
        return GameRecording.of(
                title,
                new ImportedRecording(excerpt.recording(), notices, excerpt.columns()),
                ImportOptions.NONE,
                tickRate);
    }

    /** A report that was unpacked and zipped again has its files in a folder. */
    private static byte[] bytesOf(ZipFile zip, String name, int limit) throws IOException {
        ZipEntry entry = zip.stream()
                .filter(each -> each.getName().equals(name) || each.getName().endsWith("/" + name))
                .findFirst()
                .orElseThrow(() -> new UserError("it has no " + name + ", so it is not a Lerpscope report"));
        // The size that an entry states may be false, so the limit is on what is read.
        try (CheckedInputStream stream = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] bytes = stream.readNBytes(limit + 1);
            Limits.check(bytes.length, limit, "bytes in " + name);
            if (stream.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(name + " is damaged");
            }
            return bytes;
        }
    }

    /** An entry is read as any file is, since it may have been edited and saved in another encoding. */
    private static <T> T readEntry(ZipFile zip, String name, int limit, InputFile.Reading<T> reading)
            throws IOException {
        byte[] bytes = bytesOf(zip, name, limit);
        return InputFile.read(Path.of(name), new ByteArrayInputStream(bytes), bytes.length, reading);
    }

    private static String textOf(ZipFile zip, String name) throws IOException {
        return readEntry(
                zip, name, Limits.SETUP_FILE_BYTES, input -> input.wholeText(Limits.SETUP_FILE_BYTES, "bytes"));
    }
}
