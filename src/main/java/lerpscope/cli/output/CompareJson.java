package lerpscope.cli.output;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.comparison.ComparedFinding;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.diagnosis.comparison.Outcome;
import lerpscope.diagnosis.gate.GateResult;
import lerpscope.recording.Engine;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;

/** What {@code compare --json} prints. Scripts depend on these names. */
public final class CompareJson {
    private CompareJson() {}

    public static String of(
            Verdict verdict,
            boolean onlyNew,
            FindingComparison comparison,
            GateResult before,
            GateResult after,
            Engine engine) {
        ObjectNode result =
                JsonOutput.object().put("verdict", Domain.Choice.word(verdict)).put("only_new", onlyNew);
        for (Outcome outcome : Outcome.values()) {
            ArrayNode list = result.putArray(Domain.Choice.word(outcome));
            for (ComparedFinding compared : comparison.with(outcome)) {
                ObjectNode cause = JsonOutput.cause(
                                compared.finding(), compared.side() == Side.A ? before : after, engine)
                        .put("reason", compared.reason().isEmpty() ? null : compared.reason());
                JsonOutput.putValues(cause.putObject("before"), compared.valuesBefore());
                JsonOutput.putValues(cause.putObject("after"), compared.valuesAfter());
                list.add(cause);
            }
        }
        result.set("before", JsonOutput.check(before, engine));
        result.set("after", JsonOutput.check(after, engine));
        return result.toPrettyString();
    }
}
