package lerpscope.diagnosis.detector;

import lerpscope.analysis.channels.Channel;
import lerpscope.diagnosis.advice.Words;

/** What a sentence of evidence is about: an actor, or its rotation. */
public record Subject(String actor, Channel channel) {
    /** In the game's units, or in degrees. */
    public String distance(double size) {
        return channel == Channel.ROTATION ? Words.degrees(size) : Words.units(size);
    }

    /** As it stands in a sentence. */
    @Override
    public String toString() {
        return channel == Channel.ROTATION ? actor + "'s rotation" : actor;
    }
}
