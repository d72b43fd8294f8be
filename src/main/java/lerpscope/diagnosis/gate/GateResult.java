package lerpscope.diagnosis.gate;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.findings.Finding;

/**
 * A diagnosis, held against the terms of a {@link Gate}.
 *
 */
public record GateResult(Diagnosis diagnosis, Set<Cause> allowed, List<RequiredActor> required) {
    /** A missing actor takes a pass away, and never a fail. */
    public Verdict verdict() {
        Verdict verdict = diagnosis.verdict(allowed);
        return verdict == Verdict.PASS && !required.stream().allMatch(RequiredActor::isMet)
                ? Verdict.INCONCLUSIVE
                : verdict;
    }

    /** With the causes of an earlier run waived too, so that only a new one fails. */
    public GateResult allowingThoseOf(GateResult earlier) {
        Set<Cause> known = Stream.concat(
                        allowed.stream(), earlier.diagnosis.findings().stream().map(Finding::cause))
                .collect(Collectors.toSet());
        return new GateResult(diagnosis, known, required);
    }

    public GateResult with(Diagnosis other) {
        return new GateResult(other, allowed, required);
    }

    public boolean allows(Finding finding) {
        return allowed.contains(finding.cause());
    }
}
