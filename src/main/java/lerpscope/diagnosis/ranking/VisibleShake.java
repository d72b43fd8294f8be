package lerpscope.diagnosis.ranking;

import java.util.Optional;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.screen.ScreenMotion;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.recording.Recording;

/** How one window's fault looks to the player. It opens the evidence. */
public record VisibleShake(Kind kind, Shake shake) {
    public enum Kind {
        ON_SCREEN,
        /** The camera keeps the actor in its place, so everything else shakes. */
        BACKGROUND,
        /** The file says nothing of the screen. */
        IN_WORLD,
        TURNING
    }

    /** Empty where nothing happens often enough to be called shaking. */
    static Optional<VisibleShake> of(SuspectWindow window) {
        SuspectTrack suspect = window.suspect();
        TrackAnalysis analysis = window.analysis();
        Window span = window.window();
        ScreenMotion screen = suspect.screen();
        if (suspect.isActorPosition() && screen.isKnown()) {
            Shake onScreen = screen.shakeIn(span);
            if (onScreen.size() > 0) {
                return Optional.of(new VisibleShake(Kind.ON_SCREEN, onScreen));
            }
        }
        Shake own = Shake.inWorld(
                analysis.track(),
                span,
                analysis.timeline(),
                analysis.quantization().positionUnit());
        Kind kind = suspect.channel() == Channel.ROTATION
                ? Kind.TURNING
                : suspect.isCamera() || suspect.scene().recording().camera() != null ? Kind.BACKGROUND : Kind.IN_WORLD;
        return own.size() > 0 ? Optional.of(new VisibleShake(kind, own)) : Optional.empty();
    }

    /** Such as "Player shakes on screen by 4 px, 60 times a second." */
    String sentence(String actor) {
        String what = switch (kind) {
            case ON_SCREEN -> actor + " shakes on screen by " + shake.sizeText();
            case BACKGROUND -> "The background shakes by " + shake.sizeText();
            case IN_WORLD -> actor + " jerks by " + shake.sizeText();
            case TURNING ->
                (actor.equals(Recording.CAMERA) ? "The view" : actor) + " turns in jerks of "
                        + Words.degrees(shake.size());
        };
        return what + ", " + Words.count(Math.max(1, Math.round(shake.perSecond())), "time") + " a second.";
    }
}
