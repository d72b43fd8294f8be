package lerpscope.io.capture;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.table.Table;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads the first run of a CapFrameX session. */
final class CapFrameXJson {
    private CapFrameXJson() {}

    static SwapChainFrames read(Path file, List<String> notices) {
        JsonNode session = parse(file);
        JsonNode runs = session.path("Runs");
        JsonNode intervals = runs.path(0).path("CaptureData").path("MsBetweenPresents");
        if (!intervals.isArray()) {
            throw new UserError("it is no CapFrameX capture: it has no Runs[0].CaptureData.MsBetweenPresents.");
        }
        Limits.check(intervals.size(), Limits.CAPTURE_FRAMES, "frames in a capture");
        SwapChainFrames stream =
                new SwapChainFrames(session.path("Info").path("ProcessName").asText(""), "");
        for (JsonNode interval : intervals) {
            if (!interval.isNumber()) {
                throw new UserError("frame " + (stream.frameNanos.size() + 1) + " is " + Table.quoted(interval.asText())
                        + ", which is not a number.");
            }
            stream.add(interval.doubleValue());
        }
        if (runs.size() > 1) {
            notices.add("Took the first of " + runs.size() + " runs.");
        }
        return stream;
    }

    private static JsonNode parse(Path file) {
        try (Reader text = ReaderFactory.createBufferedReader(file.toFile(), StandardCharsets.UTF_8)) {
            Limits.check(Files.size(file), Limits.CAPTURE_JSON_BYTES, "bytes in a JSON capture");
            return new ObjectMapper().readTree(text);
        } catch (JacksonException broken) {
            JsonLocation place = broken.getLocation();
            throw new UserError(
                    (place == null ? "" : "line " + place.getLineNr() + ": ") + "it is cut off, or is not valid JSON.",
                    broken);
        } catch (IOException failure) {
            throw new UserError("it cannot be read as text.", failure);
        }
    }
}
