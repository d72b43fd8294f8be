package lerpscope.report;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import lerpscope.document.GameRecording;
import lerpscope.document.OpenedDocument;
import lerpscope.document.RecordingPair;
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
    static final int MOST_RECORDING_BYTES = 100 << 20;

    private ReportReader() {}

    /** A report's view, and what its reporter put with it. */
    public record Opened(OpenedDocument document, ReportDetails details) {}

    /** The data opens even where neither file can be read. */
    private static ReportDetails details(ZipFile zip) {
        try {
            return entry(zip, ReportDetails.FILE).isPresent()
                    ? JsonMapper.builder()
                            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
                            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                            .build()
                            .readerFor(ReportDetails.class)
                            .<ReportDetails>readValue(textOf(zip, ReportDetails.FILE))
                    : new ReportTextReader(textOf(zip, Report.TEXT).lines().toList()).details();
        } catch (IOException | UserError unreadable) {
            return new ReportDetails(ReporterNotes.NOBODY, "", Map.of());
        }
    }

    /** A report may have been written or downloaded under any name. */
    public static boolean isReport(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            return InputFile.hasExtension(file, ".zip")
                    || entry(zip, Report.SETUP).isPresent();
        } catch (IOException | IllegalArgumentException noZip) {
            return InputFile.hasExtension(file, ".zip");
        }
    }

    public static Opened read(Path file, Progress progress) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            Limits.check(zip.size(), MOST_ENTRIES, "files in a report");
            ReportDetails details = details(zip);
            return new Opened(document(zip, file, details, progress), details);
        } catch (ZipException | EOFException | IllegalArgumentException damaged) {
            throw new UserError(file + ": it is not a whole zip file (" + damaged.getMessage() + ").", damaged);
        } catch (IOException failure) {
            throw FileErrors.reading(file, failure);
        } catch (UserError error) {
            throw error.at(file.toString());
        }
    }

    private static OpenedDocument document(ZipFile zip, Path file, ReportDetails details, Progress progress)
            throws IOException {
        String toml = textOf(zip, Report.SETUP);
        Optional<ComparisonSetup> comparison = ComparisonSetup.parse(toml);
        if (comparison.isPresent()) {
            return pair(zip, details, comparison.get(), progress);
        }
        Optional<ReplaySetup> replay = ReplaySetup.parse(toml);
        if (replay.isEmpty()) {
            return OpenedDocument.of(SetupFile.parse(toml, Report.SETUP));
        }
        GameRecording game = game(
                zip,
                details,
                Report.RECORDING,
                String.valueOf(file.getFileName()),
                replay.get().tickRate(),
                progress);
        return new OpenedDocument(game.with(replay.get()), replay.get().view());
    }

    private static OpenedDocument pair(ZipFile zip, ReportDetails details, ComparisonSetup setup, Progress progress)
            throws IOException {
        RecordingPair pair = new RecordingPair(
                game(
                        zip,
                        details,
                        Report.BEFORE,
                        Report.BEFORE,
                        setup.tickRateBefore(),
                        fraction -> progress.show(fraction / 2)),
                game(
                        zip,
                        details,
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
            ZipFile zip, ReportDetails details, String name, String title, OptionalDouble tickRate, Progress progress)
            throws IOException {
        ImportedRecording excerpt = readEntry(
                zip, name, MOST_RECORDING_BYTES, input -> RecordingReader.read(input, 0, ImportOptions.NONE, progress));
        List<String> notices = Stream.concat(
                        details.notices().getOrDefault(name, List.of()).stream(), excerpt.notices().stream())
                .distinct()
                .toList();
        return GameRecording.of(
                title,
                new ImportedRecording(excerpt.recording(), notices, excerpt.columns()),
                ImportOptions.NONE,
                tickRate);
    }

    /** A report that was unpacked and zipped again has its files in a folder. */
    private static Optional<? extends ZipEntry> entry(ZipFile zip, String name) {
        return zip.stream()
                .filter(each -> each.getName().equals(name) || each.getName().endsWith("/" + name))
                .findFirst();
    }

    private static byte[] bytesOf(ZipFile zip, String name, int limit) throws IOException {
        ZipEntry entry = entry(zip, name)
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
