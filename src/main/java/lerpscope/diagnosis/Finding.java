package lerpscope.diagnosis;

import java.util.List;

/**
 * One cause, with all the actors that show it. Frames are indices into the schedule.
 *
 * @param evidence what was seen on the worst actor, in two or three short sentences
 */
public record Finding(
        Cause cause, List<String> actors, int firstFrame, int worstFrame, String worstActor, String evidence) {}
