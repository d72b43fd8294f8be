package lerpscope.ui.model.findings;

import java.util.Arrays;
import java.util.List;
import lerpscope.settings.Domain;

/** The name on a chip, and what it means in a few words. */
public enum MeasureTerm {
    STRIDE_CV("Stride CV", "how uneven the steps are"),
    STANDING_JITTER("Standing jitter", "frames that move at rest"),
    OFF_PATH("Off path", "frames off the simulated path"),
    SLIDES("Slides", "teleports drawn part of the way"),
    TURN_CV("Turn CV", "how uneven the turns are"),
    SCREEN_SHAKE("Screen shake", "the worst jolt on screen");

    private final String title;
    private final String meaning;

    MeasureTerm(String title, String meaning) {
        this.title = title;
        this.meaning = meaning;
    }

    /** Those of some chips, and the two that every side has once it is measured. */
    public static List<MeasureTerm> of(List<VerdictChip> chips) {
        return Arrays.stream(values())
                .filter(term -> term == STRIDE_CV
                        || term == STANDING_JITTER
                        || chips.stream().anyMatch(chip -> chip.id().equals(Domain.Choice.word(term))))
                .toList();
    }

    public String title() {
        return title;
    }

    public String meaning() {
        return meaning;
    }
}
