package lerpscope.analysis.channels;

/** What a track's points stand for. The same stages measure each. */
public enum Channel {
    /** In the game's units. */
    POSITION,
    /** In degrees, as {@link RotationTracks} lays them out. */
    ROTATION
}
