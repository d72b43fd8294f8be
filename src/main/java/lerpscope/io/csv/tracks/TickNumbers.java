package lerpscope.io.csv.tracks;

/** Gives a file's ticks numbers that only rise and fit an int. */
interface TickNumbers {
    /** The newest tick on each frame. */
    int[] newest();

    /** An actor's own tick on a frame, given what its row says. */
    int of(long written, int frame);

    /** Whether the game's counter starts again on a frame. */
    default boolean restartsOn(int frame) {
        return false;
    }

    /** For a file in which all actors are on the same tick. */
    record Shared(int[] newest) implements TickNumbers {
        @Override
        public int of(long written, int frame) {
            return newest[frame];
        }
    }
}
