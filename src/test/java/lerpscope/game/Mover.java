package lerpscope.game;

import java.util.BitSet;
import java.util.Locale;
import java.util.Random;
import lerpscope.recording.Vec;

/** The ways in which the generated game's actors move, in metres. */
enum Mover {
    WALKER,
    STOPPER,
    CAR,
    BALL,
    ORBITER,
    DASHER,
    BLINKER,
    POOLED_BULLET,
    ARROW;

    /** @param placed the ticks on which the game put the actor somewhere new */
    record Life(Mover mover, int firstTick, int endTick, Vec[] positions, BitSet placed) {
        String name() {
            return mover.name().toLowerCase(Locale.ROOT);
        }
    }

    Life live(Random random, int ticks, double tickRate, boolean deep) {
        Vec[] positions = new Vec[ticks];
        BitSet placed = new BitSet();
        Vec home = direction(random, deep).times(random.nextDouble(8, 30));
        Vec position = home;
        Vec heading = direction(random, deep);
        Vec velocity = heading.times(3);
        double speed = random.nextDouble(1.5, 6);
        double turnRate = random.nextDouble(0.5, 3);
        double dash = random.nextDouble(3, 14);
        int phase = 0;
        int left = (int) (random.nextDouble(0.6, 1.2) * tickRate);
        for (int tick = 0; tick < ticks; tick++) {
            boolean changes = --left <= 0;
            if (changes) {
                phase++;
                boolean dashes = this == DASHER && phase % 2 == 1;
                left = Math.max(
                        2, (int) ((dashes ? random.nextDouble(0.1, 0.25) : random.nextDouble(0.6, 1.2)) * tickRate));
                heading = this == POOLED_BULLET || this == ARROW
                        ? heading
                        : random.nextInt(3) == 0 ? heading.times(-1) : direction(random, deep);
            }
            double angle = turnRate * tick / tickRate;
            velocity = switch (this) {
                case WALKER, BLINKER -> heading.times(speed);
                case STOPPER -> heading.times(phase % 2 * speed);
                case CAR -> velocity.towards(heading.times(phase % 3 == 2 ? 0 : 2 * speed), Math.min(1, 4 / tickRate));
                case BALL ->
                    new Vec(velocity.x(), position.y() < home.y() ? speed : velocity.y() - 12 / tickRate, velocity.z());
                case ORBITER -> new Vec(Math.cos(angle), Math.sin(angle), deep ? 0.3 : 0).times(speed);
                case DASHER -> heading.times(phase % 2 == 1 ? dash * speed : speed);
                case POOLED_BULLET, ARROW -> heading.times(15 * speed);
            };
            position = position.plus(velocity.times(1 / tickRate));
            if (changes && (this == BLINKER || this == POOLED_BULLET)) {
                // Short blinks and long ones take turns. One of under three steps can land where a plain step would.
                double steps = phase % 2 == 0 ? random.nextDouble(3, 8) : random.nextDouble(40, 200);
                position =
                        this == BLINKER ? position.plus(direction(random, deep).times(steps * speed / tickRate)) : home;
                placed.set(tick);
            }
            positions[tick] = position;
        }
        int firstTick = this == ARROW ? (int) (random.nextDouble(0.5, 3) * tickRate) : 0;
        return new Life(
                this,
                firstTick,
                this == ARROW ? firstTick + (int) (random.nextDouble(0.3, 1.5) * tickRate) : ticks,
                positions,
                placed);
    }

    private static Vec direction(Random random, boolean deep) {
        if (random.nextInt(3) == 0) {
            return new Vec(random.nextBoolean() ? 1 : -1, 0);
        }
        return new Vec(random.nextGaussian(), random.nextGaussian(), deep ? random.nextGaussian() : 0).withLength(1);
    }
}
