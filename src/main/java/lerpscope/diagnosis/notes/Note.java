package lerpscope.diagnosis.notes;

import java.util.List;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.recording.Engine;
import org.jspecify.annotations.Nullable;

/**
 * Something worth knowing that fails no check.
 *
 * @param cause one that is there without showing, and is worth fixing all the same
 */
public record Note(String id, String text, @Nullable Cause cause, Movers movers) {
    /** The id of the note that stands right under a verdict. */
    public static final String VIEW_SHAKE = "view-shake";

    public Note(String id, String text) {
        this(id, text, null, Movers.UNKNOWN);
    }

    /** None without a cause. */
    public List<Fix> fixes(Engine engine) {
        return cause == null ? List.of() : movers.fixes(cause, null, engine);
    }

    /** The text, and then the fix of its cause if it has one. */
    public String textWithFix(Engine engine) {
        return (text + " " + Fix.inFull(fixes(engine))).strip();
    }
}
