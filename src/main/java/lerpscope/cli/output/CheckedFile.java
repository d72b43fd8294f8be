package lerpscope.cli.output;

import java.nio.file.Path;
import lerpscope.diagnosis.gate.GateResult;
import lerpscope.recording.EngineLabel;

/** All that a comparison keeps of a file, so that the two are never in memory together. */
public record CheckedFile(Path file, GateResult result, EngineLabel madeWith) {}
