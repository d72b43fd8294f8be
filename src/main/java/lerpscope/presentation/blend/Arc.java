package lerpscope.presentation.blend;

/** Decides which way round a blend turns. */
public interface Arc {
    /** The numbers to store for a new tick's facing, given those of the tick before. */
    Facing target(Facing before, Facing logged);
}
