package lerpscope.analysis.metrics;

import lerpscope.settings.Domain;

/** Why some motion could not be judged, and what to record instead. */
public enum Unjudged {
    ROUNDING(
            "rounding hides its strides",
            "Log positions with five or six decimals, and times in microseconds or finer."),
    TOO_BRIEF("the actor moves on too few frames", "Record for longer, or at a higher frame rate."),
    NOT_ON_EVERY_FRAME("the actor is logged on only some frames", "Write a row for each actor on every frame."),
    STUCK(
            "the picture stands still for seconds while the simulation moves on",
            "Check that the drawn position is the one that is logged."),
    REPEATED_STOPS(
            "the picture stops again and again with no mark, as under hitstops or under a loop that keeps blocking",
            "Log frozen as 1 in each pause and hitstop. A stop that the game did not mean is a fault."),
    LEAPS(
            "the actor leaps in a way that drawn positions alone cannot tell from a fault",
            "Add tick, sim_x and sim_y, and log frozen as 1 in each hitstop.");

    private final String reason;
    private final String advice;

    Unjudged(String reason, String advice) {
        this.reason = reason;
        this.advice = advice;
    }

    public String id() {
        return Domain.Choice.word(this);
    }

    /** Goes on from "because". */
    public String reason() {
        return reason;
    }

    public String advice() {
        return advice;
    }

    /** Whether something was seen that may well be a fault, so that no amount of healthy motion makes up for it. */
    public boolean maybeAFault() {
        return this == REPEATED_STOPS || this == LEAPS;
    }
}
