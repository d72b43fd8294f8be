package lerpscope.game;

import lerpscope.recording.Vec;

/** Draws one actor as a game's own code would, rightly or with a fault. It shares nothing with the product's blend. */
final class Sprite {
    private final Mover.Life life;
    private Fault fault = Fault.NONE;
    private final double tickRate;
    private final double bufferTicks;

    /** From 0 to 1: how the game's programmer tuned the fault. */
    private final double knob;

    private int tick = -1;
    private Vec previous = Vec.ZERO;
    private Vec current = Vec.ZERO;
    private double timer;
    private double lastAlpha;
    private int frames;

    Vec drawn = Vec.ZERO;

    Sprite(Mover.Life life, double tickRate, double bufferTicks, double knob) {
        this.life = life;

        this.tickRate = tickRate;
        this.bufferTicks = bufferTicks;
        this.knob = knob;
    }

    void draw(Loop.Frame frame, Fault faultNow) {
        fault = faultNow;
        boolean first = tick < 0;
        Vec oldPrevious = previous;
        Vec oldCurrent = current;
        boolean placed = first;
        if (fault == Fault.SHIFT_EACH_FRAME && !frame.paused()) {
            previous = current;
        }
        for (int next = first ? life.firstTick() : tick + 1; next <= frame.newest(); next++) {
            placed |= take(next);
        }
        double alpha = Math.min(1, frame.gameTicks() - frame.newest());
        if (frame.paused() && fault == Fault.LIVE_ALPHA_IN_PAUSE) {
            drawn = previous.towards(current, frame.seconds() * tickRate % 1);
        } else if (first || !(frame.paused() || frame.frozen())) {
            timer += frame.delta() * tickRate;
            drawn = fault == Fault.OLD_TICK && !placed
                    ? oldPrevious.towards(oldCurrent, alpha)
                    : position(frame, alpha);
            lastAlpha = alpha;
        }
        frames++;
    }

    private boolean take(int next) {
        Vec position = life.positions()[next];
        boolean resets = (tick < 0 || life.placed().get(next)) && (fault != Fault.NO_RESET || next == 0);
        tick = next;
        if (resets) {
            previous = position;
            drawn = position;
        } else if (fault == Fault.EARLY_RETURN && position.samePlace(current)) {
            return false;
        } else if (fault != Fault.SHIFT_EACH_FRAME) {
            previous = fault == Fault.TIMER_FROM_DRAWN ? drawn : current;
        }
        current = position;
        timer = 0;
        return resets;
    }

    private Vec position(Loop.Frame frame, double alpha) {
        Vec right = bufferTicks > 0 ? buffered(frame) : previous.towards(current, alpha);
        double step = previous.distanceTo(current);
        return switch (fault) {
            case NO_BLEND -> current;
            case FIXED_ALPHA -> previous.towards(current, 0.1 + 0.8 * knob);
            case DELTA_AS_ALPHA ->
                previous.towards(current, Math.min(0.95, frame.delta() * (knob < 0.5 ? tickRate : 10)));
            case CHASE_BY_FRAME -> drawn.towards(current, 0.08 + 0.5 * knob);
            case CHASE_BY_DELTA -> drawn.towards(current, Math.min(1, frame.delta() * (8 + 12 * knob)));
            case TIMER_FROM_PREVIOUS, TIMER_FROM_DRAWN -> previous.towards(current, Math.min(1, timer));
            case OLD_ALPHA -> previous.towards(current, lastAlpha);
            case AHEAD -> previous.towards(current, 1 + alpha);
            case SMOOTHSTEP -> previous.towards(current, 3 * alpha * alpha - 2 * alpha * alpha * alpha);
            case SINE -> previous.towards(current, Math.pow(Math.sin(alpha * Math.PI / 2), 2));
            case SLIPPED_CLOCK ->
                previous.towards(
                        current,
                        Math.max(
                                0,
                                Math.min(
                                        1, alpha + (frame.seconds() < 3 ? 0 : knob < 0.5 ? -0.2 - knob : knob - 0.3))));
            case PIXEL_SNAP ->
                new Vec(Math.rint(right.x() * 32), Math.rint(right.y() * 32), Math.rint(right.z() * 32))
                        .times(1 / 32.0);
            case FLOAT_TIME ->
                previous.towards(
                        current,
                        Math.max(
                                0,
                                Math.min(
                                        1,
                                        alpha
                                                + ((float) (frame.seconds() + 20_000 + 100_000 * knob)
                                                                - (frame.seconds() + 20_000 + 100_000 * knob))
                                                        * tickRate)));
            case TWO_WRITERS ->
                frames % 2 == 0 ? right : right.plus(new Vec(knob < 0.5 ? 4 * knob * step + 0.01 : 0.3 * knob, 0));
            case PARENT_OFFSET ->
                (knob < 0.5 ? previous : previous.plus(new Vec(knob, 0.2)))
                        .towards(current.plus(new Vec(knob, 0.2)), alpha);
            case DAMPED_BLEND -> drawn.towards(right, 0.1 + 0.5 * knob);
            default -> right;
        };
    }

    private Vec buffered(Loop.Frame frame) {
        double time = Math.max(life.firstTick(), Math.min(frame.newest(), frame.gameTicks() - 1 - bufferTicks));
        int to = (int) Math.ceil(time);
        Vec end = life.positions()[to];
        boolean cuts = to == life.firstTick() || (life.placed().get(to) && fault != Fault.NO_RESET);
        return cuts ? end : end.towards(life.positions()[to - 1], to - time);
    }
}
