package lerpscope.analysis.screen;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import lerpscope.recording.Recording;

/**
 * What the player sees go wrong in one motion. This decides the verdict, and no tick, α or cause can switch it off.
 *
 * @param shifts the sudden jolts that are in no shaking and are not known to be meant, teleports among them
 */
public record Jitter(MoveErrors errors, List<Jolt> jolts, List<SuddenShift> shifts, List<Episode> episodes) {
    /** What moves, which decides what may be meant. */
    public enum Subject {
        ACTOR,
        /** The camera's position, or an actor on the screen. */
        VIEW,
        TURN
    }

    /** A jolt that comes alone can be seen from this many pixels on. */
    private static final double VISIBLE_SHIFT_PIXELS = 1.5;

    /** Nothing but a clear walk fails on an error of about half a pixel or less. */
    private static final double HALF_PIXEL = 0.55;

    /**
     * Looks at one motion.
     *
     * @param pixelGrid the size of the pixels that the game rounds this motion to; 0 where it does not
     * @param isMeant whether a jolt is part of an event that the game means, such as a marked teleport. It excuses
     *     that one jolt, and never a run of them.
     */
    public static Jitter of(
            Motion motion, Subject subject, double pixelGrid, Predicate<Jolt> isMeant, Recording recording) {
        MoveErrors errors = new MoveErrors(motion);
        List<Jolt> jolts = Jolt.allOf(errors);
        List<Episode> episodes = new ArrayList<>();
        for (Episode shake : Shaking.find(jolts, errors, subject)) {
            episodes.add(shake.isSeen() ? shake.read(Intent.of(shake, errors, subject, recording)) : shake);
        }
        BitSet shaking = samplesOf(episodes, episode -> episode.isSeen() && episode.reading() != Episode.Reading.BRIEF);
        List<SuddenShift> shifts = jolts.stream()
                .filter(jolt -> jolt.pixels() >= VISIBLE_SHIFT_PIXELS
                        && jolt.standsOut(motion, subject)
                        && !shaking.get(jolt.peak()))
                .flatMap(jolt -> SuddenShift.of(jolt, errors).stream())
                // A marked dash is meant to be fast, but not to stand still between its steps.
                .filter(shift -> shift.isAtRest() || !isMeant.test(shift.jolt()))
                .toList();
        // A facing snaps round on purpose in many games.
        if (subject != Subject.TURN) {
            // A camera dips on purpose as it lands. An actor that does the same has been snapped to where it stops.
            List<SuddenShift> unmeant = shifts.stream()
                    .filter(shift -> subject != Subject.VIEW || !shift.isAnImpact())
                    .toList();
            episodes.addAll(Corrections.find(unmeant, jolts, episodes, motion));
        }
        if (pixelGrid > 0) {
            BitSet covered = samplesOf(episodes, Episode::isSeen);
            Flickers.find(motion, pixelGrid).stream()
                    .filter(flicker ->
                            covered.get(flicker.from(), flicker.until()).isEmpty())
                    .forEach(episodes::add);
        }
        return new Jitter(errors, jolts, shifts, List.copyOf(episodes));
    }

    public BitSet samplesOf(Predicate<Episode> chosen) {
        return samplesOf(episodes, chosen);
    }

    private static BitSet samplesOf(List<Episode> episodes, Predicate<Episode> chosen) {
        BitSet samples = new BitSet();
        episodes.stream().filter(chosen).forEach(episode -> samples.set(episode.from(), episode.until()));
        return samples;
    }

    public Motion motion() {
        return errors.motion();
    }

    public List<Episode> episodes(Episode.Reading reading) {
        return episodes.stream().filter(episode -> episode.reading() == reading).toList();
    }

    /** The sudden shifts that are in no episode, and too short for a teleport. */
    public List<SuddenShift> loneShifts() {
        BitSet covered = samplesOf(episodes, Episode::isSeen);
        return shifts.stream()
                .filter(shift -> !covered.get(shift.jolt().peak()) && !shift.isATeleport(motion()))
                .toList();
    }

    /** The samples on which it is not smooth and is not meant to shake, whether or not that is enough to fail. */
    public BitSet roughSamples() {
        BitSet rough = samplesOf(
                episodes,
                episode -> episode.shape() != Episode.Shape.SHIFTS
                        && !episode.isMeant()
                        && (episode.typical().pixels() > HALF_PIXEL
                                || Jolt.spoilsAWalk(errors, episode.typical().peak())));
        shifts.forEach(shift -> rough.set(shift.jolt().from(), shift.jolt().until()));
        return rough;
    }

    /** With some episodes read otherwise. */
    public Jitter reread(Function<Episode, Episode.Reading> reading) {
        return new Jitter(
                errors,
                jolts,
                shifts,
                episodes.stream()
                        .map(episode -> episode.read(reading.apply(episode)))
                        .toList());
    }
}
