package lerpscope.simulation.world;

/** Decides what a body does on each tick. */
@FunctionalInterface
interface ActorController {
    void act(SimulatedActor actor, World world);
}
