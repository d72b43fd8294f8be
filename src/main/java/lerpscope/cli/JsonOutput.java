package lerpscope.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import lerpscope.diagnosis.Cause;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.Finding;
import lerpscope.measure.Figures;
import lerpscope.measure.Measures;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import org.jspecify.annotations.Nullable;

/** The pieces that the commands' JSON shares. */
final class JsonOutput {
    private JsonOutput() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static @Nullable Double rounded(@Nullable Double value, int decimals) {
        return value == null || !Double.isFinite(value) ? null : Double.valueOf(Decimals.fixed(value, decimals));
    }

    static ObjectNode putFigures(ObjectNode node, Figures figures) {
        return node.put("stride_cv", rounded(figures.strideCv(), 3))
                .put("standing_jitter", figures.standingJitter())
                .put("off_path", figures.offPath())
                .put("slides", figures.slides())
                .put("lag_ms", rounded(figures.lagMillis(), 1));
    }

    /** What {@code check --json} prints. Scripts depend on these names. */
    static String check(Diagnosis diagnosis, Set<Cause> allowed, FrameTimeline timeline) {
        Measures measures = diagnosis.measures();
        ObjectNode result = object().put("verdict", Domain.Choice.word(diagnosis.verdict(allowed)))
                .put("frames", measures.frames())
                .put("fps", rounded(measures.fps(), 2))
                .put("tick_rate", rounded(measures.tickRate(), 3));
        putFigures(result, measures.overall());
        ArrayNode causes = result.putArray("causes");
        for (Finding finding : diagnosis.findings()) {
            ObjectNode cause = causes.addObject().put("id", finding.cause().id());
            finding.actors().forEach(cause.putArray("actors")::add);
            cause.put("first_frame", timeline.numbers()[finding.firstFrame()])
                    .put("evidence", finding.evidence())
                    .put("fix", finding.cause().fix())
                    .put("worst_frame", timeline.numbers()[finding.worstFrame()])
                    .put("worst_actor", finding.worstActor())
                    .put("allowed", allowed.contains(finding.cause()));
        }
        ArrayNode notes = result.putArray("notes");
        diagnosis.notes().forEach(note -> notes.addObject().put("id", note.id()).put("text", note.text()));
        ArrayNode actors = result.putArray("actors");
        measures.actors().forEach(actor -> putFigures(actors.addObject().put("name", actor.name()), actor.figures()));
        return result.toPrettyString();
    }
}
