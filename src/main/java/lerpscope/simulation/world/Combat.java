package lerpscope.simulation.world;

import java.util.Optional;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Attack;
import lerpscope.recording.Events;
import lerpscope.recording.HitKind;
import lerpscope.recording.Vec;

/** Blows, which start a hitstop, and bolts, which do not. */
final class Combat {
    private record Blow(double damage, double knockBack, double knockBackSeconds) {}

    private static final double REACH = 2.5;
    private static final Blow LIGHT = new Blow(18, 1.2, 0.2);
    private static final Blow HEAVY = new Blow(45, 2.4, 0.3);

    /** A killed monster stays for as long as the longest hold and catch-up, so that it is there to be drawn. */
    private static final double BODY_SECONDS = 1.5;

    private static final double BOLT_DAMAGE = 34;
    private static final double BOLT_MANA = 20;
    private static final double BOLT_SPEED = 8;
    private static final double BOLT_SECONDS = 1.5;
    private static final double BOLT_RADIUS = 0.6;

    private Combat() {}

    /** A bolt where the target is out of reach, and a light blow otherwise. */
    static void attack(SimulatedActor attacker, Optional<SimulatedActor> target, World world) {
        if (target.isPresent() && !reaches(attacker, target.get())) {
            shoot(attacker, target.get(), world);
        } else {
            swing(attacker, target, false, world);
        }
    }

    /** With no target in reach, the swing meets the air and changes nothing. */
    static void swing(SimulatedActor attacker, Optional<SimulatedActor> target, boolean heavy, World world) {
        Vec direction = target.map(victim -> victim.position.minus(attacker.position))
                .filter(away -> away.length() > 0)
                .orElse(attacker.lastDirection)
                .withLength(1);
        HitKind kind = heavy ? HitKind.HEAVY : HitKind.LIGHT;
        if (target.isEmpty() || !reaches(attacker, target.get())) {
            world.log(new Attack(world.tick(), attacker.name, "", kind, 0, direction));
            return;
        }
        SimulatedActor victim = target.get();
        Blow blow = heavy ? HEAVY : LIGHT;
        attacker.events |= Events.HIT;
        victim.events |= Events.HIT | Events.HURT;
        victim.push(
                victim.position.minus(attacker.position).withLength(blow.knockBack),
                world.ticksIn(blow.knockBackSeconds),
                0);
        // Only a heavy blow kills, and never a player.
        double leastHealth = heavy && victim.kind != ActorKind.PLAYER ? 0 : 1;
        double damage = Math.min(blow.damage, victim.health - leastHealth);
        victim.health -= damage;
        if (victim.isDown()) {
            int lastTick = world.tick() + world.ticksIn(BODY_SECONDS);
            victim.controller = (body, later) -> body.alive = later.tick() < lastTick;
        }
        world.log(new Attack(
                world.tick(), attacker.name, victim.name, victim.isDown() ? HitKind.KILL : kind, damage, direction));
    }

    private static boolean reaches(SimulatedActor attacker, SimulatedActor target) {
        return attacker.position.distanceTo(target.position) <= REACH;
    }

    static void shoot(SimulatedActor shooter, SimulatedActor target, World world) {
        shooter.mana = Math.max(0, shooter.mana - BOLT_MANA);
        Vec step = target.position.minus(shooter.position).withLength(BOLT_SPEED / world.tickRate());
        int lastTick = world.tick() + world.ticksIn(BOLT_SECONDS);
        SimulatedActor shot = world.spawn("bolt", ActorKind.PROJECTILE, null, shooter.position, (bolt, later) -> {
            bolt.move(step);
            boolean lands =
                    target.alive && !target.isDown() && bolt.position.distanceTo(target.position) <= BOLT_RADIUS;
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
        victim.killedByBolt = victim.isDown();
        victim.alive &= !victim.killedByBolt;
    }
}
