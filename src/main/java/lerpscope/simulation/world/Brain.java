package lerpscope.simulation.world;

/** Decides what a body does on each tick. */
@FunctionalInterface
interface Brain {
    void act(Body body, World world);
}
