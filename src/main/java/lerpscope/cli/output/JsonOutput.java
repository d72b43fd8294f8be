package lerpscope.cli.output;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import lerpscope.analysis.Coverage;
import lerpscope.analysis.Measures;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.Shake;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.gate.GateResult;
import lerpscope.recording.Engine;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import org.jspecify.annotations.Nullable;

/** The pieces that the commands' JSON shares. */
public final class JsonOutput {
    private JsonOutput() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static @Nullable Double rounded(@Nullable Double value, int decimals) {
        return value == null || !Double.isFinite(value) ? null : Double.valueOf(Decimals.fixed(value, decimals));
    }

    public static ObjectNode putValues(ObjectNode node, MetricValues values) {
        Shake shake = values.screenShake();
        node.put("stride_cv", rounded(values.strideCv(), 3))
                .put("standing_jitter", values.standingJitter())
                .put("off_path", values.offPath())
                .put("slides", values.slides())
                .put("lag_ms", rounded(values.lagMillis(), 1))
                .put("turn_cv", rounded(values.turnCv(), 3));
        if (shake == null) {
            return node.putNull("screen_shake");
        }
        node.putObject("screen_shake")
                .put("size", rounded(shake.size(), 6))
                .put("unit", shake.inPixels() ? "px" : "units")
                .put("per_second", rounded(shake.perSecond(), 1));
        return node;
    }

    /** What {@code check --json} prints. Scripts depend on these names. */
    public static ObjectNode check(GateResult checked, Engine engine) {
        Diagnosis diagnosis = checked.diagnosis();
        Measures measures = diagnosis.measures();
        ObjectNode result = object().put("verdict", Domain.Choice.word(checked.verdict()))
                .put("engine", Domain.Choice.word(engine))
                .put("frames", measures.frames())
                .put("fps", rounded(measures.fps(), 2))
                .put("tick_rate", rounded(measures.tickRate(), 3));
        putValues(result, measures.overall());
        String runError = measures.coverage().runError();
        result.put("run_error", runError.isEmpty() ? null : runError);
        putCoverage(result.putObject("coverage"), measures.coverage());
        ArrayNode required = result.putArray("required");
        checked.required()
                .forEach(actor -> required.addObject()
                        .put("actor", actor.pattern().toString())
                        .put("met", actor.isMet())
                        .put("text", actor.shortfall()));
        ArrayNode causes = result.putArray("causes");
        diagnosis.findings().forEach(finding -> causes.add(cause(finding, checked, engine)));
        ArrayNode notes = result.putArray("notes");
        diagnosis.notes().forEach(note -> notes.addObject().put("id", note.id()).put("text", note.textWithFix(engine)));
        ArrayNode actors = result.putArray("actors");
        measures.actors().forEach(actor -> putValues(actors.addObject().put("name", actor.name()), actor.values()));
        return result;
    }

    /** One cause of a check. */
    static ObjectNode cause(Finding finding, GateResult checked, Engine engine) {

        List<Fix> fixes = finding.fixes(engine);
        ObjectNode cause = object().put("id", finding.cause().id());
        finding.actors().forEach(cause.putArray("actors")::add);
        cause.put("first_frame", finding.first().frameNumber())
                .put("evidence", finding.evidence())
                .put("fix", Fix.inFull(fixes))
                .put("worst_frame", finding.worstMoment().frameNumber())
                .put("worst_actor", finding.worstActor())
                .put("fit_error", rounded(finding.worst().fitError(), 4))
                .put("allowed", checked.allows(finding));
        Layer layer = finding.layer();
        Appearance appearance = finding.worst().appearance();
        cause.put("layer", layer == null ? null : layer.id())
                .put("size", rounded(appearance.size(), 2))
                .put("unit", appearance.unit())
                .put("estimated", appearance.isEstimated())
                .put("per_second", rounded(appearance.perSecond(), 1))
                .put("rhythm", Domain.Choice.word(appearance.rhythm()));
        putAdvice(cause.putObject("advice"), fixes.get(0).advice());
        ArrayNode changes = cause.putArray("fixes");
        for (Fix fix : fixes) {
            ObjectNode change = changes.addObject();
            ArrayNode files = change.putArray("files");
            fix.actorsByFile()
                    .forEach((file, actors) ->
                            actors.forEach(files.addObject().put("file", file).putArray("actors")::add));
            putAdvice(change, fix.advice());
        }
        ArrayNode spans = cause.putArray("spans");
        finding.spans()
                .forEach(span -> spans.addObject()
                        .put("first_frame", span.first().frameNumber())
                        .put("last_frame", span.last().frameNumber())
                        .put("from", rounded(span.first().seconds(), 3))
                        .put("to", rounded(span.last().seconds(), 3)));
        return cause;
    }

    private static void putAdvice(ObjectNode node, Advice advice) {
        node.put("engine", Domain.Choice.word(advice.engine())).put("fix", advice.fix());
        advice.also().forEach(node.putArray("also")::add);
        ArrayNode code = node.putArray("code");
        advice.code()
                .forEach(change -> code.addObject()
                        .put("where", change.where())
                        .put("language", change.language())
                        .put("faulty", change.faulty())
                        .put("fixed", change.fixed()));
        advice.sources().forEach(node.putArray("sources")::add);
    }

    private static void putCoverage(ObjectNode node, Coverage coverage) {
        node.put("moving_seconds", rounded(coverage.movingSeconds(), 2))
                .put("judged_seconds", rounded(coverage.judgedSeconds(), 2))
                .put("advice", coverage.advice().orElse(null));
        ArrayNode gaps = node.putArray("not_judged");
        for (Coverage.Gap gap : coverage.gaps()) {
            ObjectNode entry = gaps.addObject().put("id", gap.reason().id()).put("seconds", rounded(gap.seconds(), 2));
            gap.actors().forEach(entry.putArray("actors")::add);
            entry.put("text", Summaries.notJudged(gap));
        }
    }
}
