package lerpscope.simulation.world;

/** Decides what an actor does on each tick. */
@FunctionalInterface
interface ActorController {
    void act(SimulatedActor actor, World world);
}
