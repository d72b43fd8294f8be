package lerpscope.paint.game;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.SplittableRandom;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.recording.Attack;
import lerpscope.recording.Fight;
import lerpscope.recording.Figure;
import lerpscope.recording.Figure.TimedAttack;
import lerpscope.recording.HitKind;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;

/** What a blow leaves on its victim: dust, sparks, a damage number and a shorter health bar. */
final class HitPainter {
    private static final int SPARK = 0xFFFFD54F;
    private static final int HOT = 0xFFFF8A3D;
    private static final int DUST = 0xFF8B94A3;
    private static final int HEALTH = 0xFFE0414B;
    private static final double SPARK_SECONDS = 0.3;
    private static final double BURST_SECONDS = 0.1;
    private static final double DUST_SECONDS = 0.55;
    private static final double NUMBER_SECONDS = 0.8;

    private final Raster raster;
    private final GameView view;
    private final Figure victim;
    private final Attack hit;
    private final double seconds;

    /** 1 for a light hit, and more for the others. */
    private final double force;

    /** Where on the screen the victim stood when it was hit. */
    private final Vec stood;

    HitPainter(Raster raster, GameView view, Figure victim, TimedAttack timed) {
        this.raster = raster;
        this.view = view;
        this.victim = victim;
        hit = timed.attack();
        seconds = timed.secondsSince();
        force = switch (hit.kind()) {
            case LIGHT -> 1;
            case HEAVY -> 1.6;
            case KILL -> 2;
        };
        // The frame that first shows a tick still draws the position before it.
        TickLog log = victim.track().actor().log();
        stood = view.screenFromWorld(log.positions()
                .get(Math.max(0, Arrays.binarySearch(log.ticks(), hit.tick()) - 1)));
    }

    static boolean shows(TimedAttack hit) {
        return hit.secondsSince() < NUMBER_SECONDS;
    }

    /** Along the way that the victim has been knocked back. */
    void paintDust() {
        double age = Easing.progress(seconds, 0, DUST_SECONDS);
        Vec now = view.screenFromWorld(victim.position());
        SplittableRandom random = new SplittableRandom(hit.tick());
        int puffs = (int) (4 * force);
        for (int puff = 0; puff < puffs && age < 1; puff++) {
            Vec at = stood.towards(now, (double) puff / puffs);
            raster.disc(
                    at.x(),
                    at.y() + random.nextDouble(0.1, 0.55) * view.scale(),
                    (0.08 + random.nextDouble(0.12, 0.26) * Easing.out(age)) * view.scale(),
                    Palette.faded(DUST, 0.4 * (1 - age)));
        }
    }

    void paintSparks() {
        double radius = FigurePainter.radiusOf(victim);
        raster.transformed(stood.x(), stood.y(), view.angleOf(hit.direction()), view.scale(), () -> {
            raster.transformed(-0.85 * radius, 0.2, 0, 1, () -> {
                paintShockWave();
                paintStreaks();
                paintBurst();
            });
        });
    }

    private void paintShockWave() {
        double age = Easing.progress(seconds, BURST_SECONDS / 2, SPARK_SECONDS);
        if (hit.kind() != HitKind.LIGHT && age > 0 && age < 1) {
            raster.stroke(
                    Shapes.circle(0, 0, force * (0.55 + 0.8 * Easing.out(age))),
                    0.07 * (1 - age) + 0.01,
                    Palette.faded(SPARK, 0.55 * (1 - age)));
        }
    }

    private void paintStreaks() {
        double age = Easing.progress(seconds, 0, SPARK_SECONDS);
        SplittableRandom random = new SplittableRandom(hit.tick());
        int streaks = (int) (8 * force);
        for (int streak = 0; streak < streaks && age < 1; streak++) {
            double angle = 4.2 * ((streak + random.nextDouble()) / streaks - 0.5);
            double reach = force * random.nextDouble(0.7, 1.25);
            double head = reach * (0.75 + 0.9 * Easing.out(age));
            double tail = head - 0.5 * reach * (1 - age);
            double half = 0.035 * Math.sqrt(force) * (1 - age * age);
            Shape shape = Shapes.polygon(tail, 0, head - 2 * half, -half, head, 0, head - 2 * half, half);
            int colour = streak % 3 == 0 ? HOT : SPARK;
            raster.transformed(0, 0, angle, 1, () -> raster.fill(shape, colour));
        }
    }

    private void paintBurst() {
        double size = 0.36 * force * (1 - Easing.progress(seconds, BURST_SECONDS / 3, BURST_SECONDS));
        if (size > 0) {
            raster.fill(star(size), HOT);
            raster.fill(star(0.72 * size), SPARK);
            raster.fill(star(0.38 * size), 0xFFFFFFFF);
        }
    }

    private static Shape star(double size) {
        Path2D path = new Path2D.Double();
        path.moveTo(size * Math.cos(0.3), size * Math.sin(0.3));
        for (int corner = 1; corner < 16; corner++) {
            double radius = size * (corner % 2 == 1 ? 0.36 : corner % 4 == 0 ? 1 : 0.68);
            double angle = 0.3 + corner * Math.PI / 8;
            path.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
        }
        return path;
    }

    /** A hit on a game's recording has no known damage. */
    void paintDamage() {
        if (hit.damage() == 0) {
            return;
        }
        double rise = 1.55 + 0.6 * Easing.out(Easing.progress(seconds, 0, NUMBER_SECONDS));
        double opacity = 1 - Easing.progress(seconds, NUMBER_SECONDS / 2, NUMBER_SECONDS);
        double pop = 1.25 - 0.25 * Easing.progress(seconds, 0, 0.15);
        Shape digits = Face.STRONG.outline(Decimals.fixed(hit.damage(), 0));
        raster.transformed(
                stood.x(), stood.y() - rise * view.scale(), 0, view.scale() * pop * (0.02 + 0.009 * force), () -> {
                    raster.stroke(digits, 2.6, Palette.faded(FigurePainter.OUTLINE, opacity));
                    raster.fill(digits, Palette.faded(hit.kind() == HitKind.LIGHT ? SPARK : HOT, opacity));
                });
    }

    /** What the last blow took stays pale for a moment, and then drains. */
    static void paintHealthBar(Raster raster, GameView view, Figure figure) {
        double draining = figure.lastHitTaken()
                .map(last -> last.attack().damage() * (1 - Easing.progress(last.secondsSince(), 0.2, 0.55)))
                .orElse(0.0);
        if (figure.health() + draining == 0) {
            return;
        }
        Vec at = view.screenFromWorld(figure.position());
        double health = (double) figure.health() / Fight.FULL_HEALTH;
        double before = Math.min(1, health + draining / Fight.FULL_HEALTH);
        raster.transformed(at.x(), at.y() - 1.08 * view.scale(), 0, 1.1 * view.scale(), () -> {
            raster.fill(new Rectangle2D.Double(-0.53, -0.08, 1.06, 0.16), FigurePainter.OUTLINE);
            raster.fill(new Rectangle2D.Double(-0.5, -0.05, before, 0.1), 0xFFFFE9C4);
            raster.fill(new Rectangle2D.Double(-0.5, -0.05, health, 0.1), HEALTH);
        });
    }
}
