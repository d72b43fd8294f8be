package lerpscope.report;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import lerpscope.document.source.GameRecording;
import lerpscope.document.source.OpenedDocument;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.FileErrors;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.setup.ReplaySetup;
import lerpscope.io.setup.SetupFile;
import lerpscope.settings.Side;

/** Opens a report as the view that it was made of. No entry is unpacked under its own name. */
public final class ReportReader {
    private static final int MOST_ENTRIES = 100;
    private static final int MOST_RECORDING_BYTES = 100 << 20;

    private ReportReader() {}

    /** The title that its reporter gave it; empty where there is none to be read. */
    public static String title(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            return Markdown.heading(
                    new String(bytesOf(zip, Report.TEXT, Limits.SETUP_FILE_BYTES), StandardCharsets.UTF_8));
        } catch (IOException | UserError withoutText) {
            return "";
        }
    }

    public static OpenedDocument read(Path file, Progress progress) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            Limits.check(zip.size(), MOST_ENTRIES, "files in a report");
            String toml = new String(bytesOf(zip, Report.SETUP, Limits.SETUP_FILE_BYTES), StandardCharsets.UTF_8);
            Optional<ReplaySetup> replay = ReplaySetup.parse(toml);
            if (replay.isEmpty()) {
                return OpenedDocument.of(SetupFile.parse(toml, Report.SETUP));
            }
            ImportedRecording imported = recording(bytesOf(zip, Report.RECORDING, MOST_RECORDING_BYTES), progress);
            GameRecording game = GameRecording.of(
                    Report.RECORDING, imported, ImportOptions.NONE, replay.get().tickRate());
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

    private static ImportedRecording recording(byte[] csv, Progress progress) throws IOException {
        Path scratch = Files.createTempFile("lerpscope-", ".csv");
        try {
            return RecordingReader.read(Files.write(scratch, csv), ImportOptions.NONE, progress);
        } catch (UserError error) {
            throw new UserError(error.reason().replace(scratch.toString(), Report.RECORDING), error);
        } finally {
            Files.deleteIfExists(scratch);
        }
    }
}
