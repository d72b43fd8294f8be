package lerpscope.simulation.world;

import lerpscope.recording.ActorKind;
import lerpscope.recording.Events;
import lerpscope.recording.Vec;

/** Blows, which start a hitstop, and bolts, which do not. */
final class Combat {
    private static final double REACH = 2.5;
    private static final double BLOW_DAMAGE = 18;
    private static final double KNOCK_BACK = 1.2;
    private static final double KNOCK_BACK_SECONDS = 0.2;
    private static final double BOLT_DAMAGE = 34;
    private static final double BOLT_MANA = 20;
    private static final double BOLT_SPEED = 8;
    private static final double BOLT_SECONDS = 1.5;
    private static final double BOLT_RADIUS = 0.6;

    private Combat() {}

    /** A blow where the target is within reach, and a bolt otherwise. */
    static void attack(SimulatedActor attacker, SimulatedActor target, World world) {
        if (attacker.position.distanceTo(target.position) <= REACH) {
            strike(attacker, target, world);
        } else {
            shoot(attacker, target, world);
        }
    }

    static void strike(SimulatedActor attacker, SimulatedActor victim, World world) {
        Vec away = victim.position.minus(attacker.position);
        if (away.length() > REACH) {
            return;
        }
        attacker.events |= Events.HIT;
        victim.events |= Events.HIT;
        victim.push(away.withLength(KNOCK_BACK), world.ticksIn(KNOCK_BACK_SECONDS), 0);
        // A blow never kills, so that the victim is there to be frozen and knocked back.
        hurt(victim, Math.min(BLOW_DAMAGE, victim.health - 1));
    }

    static void shoot(SimulatedActor shooter, SimulatedActor target, World world) {
        shooter.mana = Math.max(0, shooter.mana - BOLT_MANA);
        Vec step = target.position.minus(shooter.position).withLength(BOLT_SPEED / world.tickRate());
        int lastTick = world.tick() + world.ticksIn(BOLT_SECONDS);
        SimulatedActor shot = world.spawn("bolt", ActorKind.PROJECTILE, null, shooter.position, (bolt, later) -> {
            bolt.move(step);
            boolean lands = target.alive && bolt.position.distanceTo(target.position) <= BOLT_RADIUS;
            if (lands) {
                hurt(target, BOLT_DAMAGE);
            }
            bolt.alive = !lands && later.tick() <= lastTick;
        });
        shot.heading.snapAlong(step);
    }

    private static void hurt(SimulatedActor victim, double damage) {
        victim.events |= Events.HURT;
        victim.health = Math.max(victim.kind == ActorKind.PLAYER ? 1 : 0, victim.health - damage);
        victim.alive &= victim.health > 0;
    }
}
