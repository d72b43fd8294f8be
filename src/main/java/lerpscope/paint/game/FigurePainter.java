package lerpscope.paint.game;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.Optional;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Figure;
import lerpscope.recording.Figure.TimedAttack;
import lerpscope.recording.Figures;
import lerpscope.recording.HitKind;
import lerpscope.recording.Vec;

/** One actor, seen from above. A player has a shield and a monster horns, so that colour is not the only sign. */
final class FigurePainter {
    static final int OUTLINE = 0xFF0A0D12;

    /** The radius of a player, in units. A bolt and what is carried are smaller. */
    static final double SMALLEST_BODY = 0.5;

    private static final int WHITE = 0xFFFFFFFF;
    private static final int BONE = 0xFFF1E4C8;
    private static final int SHIELD = 0xFF8394A8;
    private static final int BOLT = 0xFF7CC4FF;
    private static final int CORPSE = 0xFF5B5560;
    private static final double FLASH_SECONDS = 0.13;
    private static final double RECOIL_SECONDS = 0.25;
    private static final double FALL_SECONDS = 0.45;
    private static final double LIGHT_ANGLE = -1.9;
    private static final double FOOTSTEPS_A_UNIT = 4.5;

    // In radii of the body.
    private static final Shape LEFT_HORN =
            Shapes.polygon(-0.2, -0.85, 0.1, -1.28, 0.72, -1.36, 0.38, -1.08, 0.36, -0.8);
    private static final Shape RIGHT_HORN = Shapes.polygon(-0.2, 0.85, 0.1, 1.28, 0.72, 1.36, 0.38, 1.08, 0.36, 0.8);

    private final Raster raster;
    private final Figure figure;
    private final Optional<Swing> swing;
    private final int colour;
    private final double scale;
    private final double radius;
    private final double facing;

    /** The way that the last blow pushed it. */
    private final double pushAngle;

    /** From 0 to 1 as a killed actor goes down. */
    private final double fall;

    /** From -1 to 1. It follows the position and not the time, so feet rest when the actor does. */
    private final double stepPhase;

    private final Vec feet;
    private final Vec body;

    FigurePainter(Raster raster, GameView view, Figure figure) {
        this(raster, view, figure, colourOf(figure));
    }

    FigurePainter(Raster raster, GameView view, Figure figure, int colour) {
        this.colour = colour;
        this.raster = raster;
        this.figure = figure;
        boolean killed = figure.health() == 0;
        double sinceHit = figure.lastHitTaken().map(TimedAttack::secondsSince).orElse(figure.secondsSinceHurt());
        fall = killed ? Easing.out(Easing.progress(sinceHit, 0, FALL_SECONDS)) : 0;
        double vanished = killed
                ? Easing.smooth(Easing.progress(sinceHit, Figures.DYING_SECONDS - 0.35, Figures.DYING_SECONDS))
                : 0;
        swing = Swing.of(figure).filter(any -> !killed);
        scale = view.scale() * (1 - vanished);
        radius = radiusOf(figure) * scale;
        pushAngle = figure.lastHitTaken()
                .map(hit -> view.angleOf(hit.attack().direction()))
                .orElse(0.0);
        double walking = view.angleOf(view.world().facing(figure));
        double aim = swing.map(attack -> view.angleOf(attack.direction())).orElse(walking);
        facing = walking
                + Math.IEEEremainder(aim - walking, 2 * Math.PI)
                        * swing.map(Swing::weight).orElse(0.0)
                + 4.4 * fall;
        feet = view.placeOf(figure);
        body = feet.plus(along(aim, swing.map(Swing::lean).orElse(0.0) * scale));
        Vec ground = view.world().plane().flatten(figure.position());
        stepPhase = Math.sin((ground.x() + 0.6 * ground.y()) / view.world().unit() * FOOTSTEPS_A_UNIT);
    }

    /** In units. */
    static double radiusOf(Figure figure) {
        if (figure.track().actor().log().attachment() != null) {
            return 0.24;
        }
        return switch (figure.kind()) {
            case PLAYER -> SMALLEST_BODY;
            case MONSTER -> 0.58;
            case PROJECTILE -> 0.2;
        };
    }

    static int colourOf(Figure figure) {
        return switch (figure.kind()) {
            case PLAYER -> Palette.PLAYER;
            case MONSTER -> Palette.MONSTER;
            case PROJECTILE -> BOLT;
        };
    }

    static boolean isArmed(Figure figure) {
        return figure.kind() == ActorKind.PLAYER
                || figure.lastAttack().isPresent()
                || figure.nextAttack().isPresent();
    }

    private static Vec along(double angle, double length) {
        return new Vec(length * Math.cos(angle), length * Math.sin(angle));
    }

    /** Whitened by the flash of a hit, and greyed by death. */
    private int lit(int paint) {
        double flash = 1 - Easing.progress(figure.secondsSinceHurt(), FLASH_SECONDS / 2, FLASH_SECONDS);
        return Raster.mix(Raster.mix(paint, CORPSE, (int) (190 * fall)), WHITE, (int) (255 * flash));
    }

    /** For a crowd, or from far off: a body and eyes, at a small part of the cost. */
    void paintPlainly() {
        disc(body, radius * 1.09, OUTLINE);
        disc(body, radius, lit(colour));
        if (radius > 4) {
            disc(body.plus(along(facing - 0.5, 0.6 * radius)), 0.16 * radius, OUTLINE);
            disc(body.plus(along(facing + 0.5, 0.6 * radius)), 0.16 * radius, OUTLINE);
        }
    }

    void paintShadow() {
        if (figure.kind() != ActorKind.PROJECTILE) {
            raster.fill(
                    new Ellipse2D.Double(feet.x() - 1.1 * radius, feet.y() + 0.1 * radius, 2.2 * radius, 1.3 * radius),
                    0x59000000);
        }
    }

    void paintBody() {
        if (figure.kind() == ActorKind.PROJECTILE) {
            paintBolt();
            return;
        }
        // A blow flattens the body along its direction.
        double squash = figure.lastHitTaken()
                .map(hit -> (hit.attack().kind() == HitKind.LIGHT ? 0.1 : 0.2)
                        * (1 - Easing.progress(hit.secondsSince(), 0, RECOIL_SECONDS)))
                .orElse(0.0);

        int shade = lit(Raster.mix(colour, OUTLINE, 75));
        raster.transformed(feet.x(), feet.y(), facing, radius, () -> {
            raster.fill(new Ellipse2D.Double(0.05 + 0.5 * stepPhase, -0.8, 0.8, 0.5), shade);
            raster.fill(new Ellipse2D.Double(0.05 - 0.5 * stepPhase, 0.3, 0.8, 0.5), shade);
        });
        raster.transformed(body.x(), body.y(), facing, radius, this::paintGear);
        oval(0, 1.09, squash, OUTLINE);
        oval(0, 1, squash, shade);
        oval(0.11, 0.87, squash, lit(colour));
        oval(0.55, 0.2, squash, 0x38FFFFFF);
        raster.transformed(body.x(), body.y(), facing, radius * (1 - squash), () -> {
            paintEye(-0.33);
            paintEye(0.33);
        });
    }

    /** In radii of the body. The light comes from the top of the screen, however the body is turned. */
    private void oval(double towardsLight, double size, double squash, int paint) {
        Vec at = body.plus(along(LIGHT_ANGLE, towardsLight * radius));
        if (squash == 0) {
            disc(at, size * radius, paint);
        } else {
            Shape flattened = new Ellipse2D.Double(squash - 1, -1 - squash, 2 - 2 * squash, 2 + 2 * squash);
            raster.transformed(at.x(), at.y(), pushAngle, size * radius, () -> raster.fill(flattened, paint));
        }
    }

    private void paintGear() {
        if (figure.kind() == ActorKind.PLAYER) {
            raster.transformed(0.35, -0.98, 0.35, 1, () -> {
                raster.fill(new Ellipse2D.Double(-0.66, -0.34, 1.32, 0.68), OUTLINE);
                raster.fill(new Ellipse2D.Double(-0.58, -0.26, 1.16, 0.52), lit(SHIELD));
            });
        } else {
            raster.fill(LEFT_HORN, lit(BONE));
            raster.fill(RIGHT_HORN, lit(BONE));
        }
    }

    private void paintEye(double aside) {
        if (figure.health() == 0) {
            raster.line(0.3, aside - 0.17, 0.64, aside + 0.17, 0.11, OUTLINE);
            raster.line(0.3, aside + 0.17, 0.64, aside - 0.17, 0.11, OUTLINE);
        } else if (figure.secondsSinceHurt() < RECOIL_SECONDS) {
            raster.line(0.3, aside * 1.45, 0.52, aside * 0.5, 0.11, OUTLINE);
            raster.line(0.7, aside * 1.45, 0.48, aside * 0.5, 0.11, OUTLINE);
        } else {
            raster.fill(Shapes.circle(0.48, aside, 0.25), WHITE);
            raster.fill(Shapes.circle(0.57, aside, 0.14), OUTLINE);
        }
    }

    private void paintBolt() {
        raster.transformed(body.x(), body.y(), facing, radius, () -> {
            raster.fill(Shapes.polygon(0, -0.9, 0, 0.9, -5, 0), Palette.faded(BOLT, 0.45));
        });
        disc(body, 1.7 * radius, Palette.faded(BOLT, 0.25));
        disc(body, radius, BOLT);
        disc(body, 0.55 * radius, WHITE);
    }

    void paintTrail() {
        swing.ifPresent(attack ->
                raster.transformed(body.x(), body.y(), facing, scale, () -> WeaponPainter.paintTrail(raster, attack)));
    }

    void paintWeapon() {
        // A blow throws the weapon back.
        double thrown = 1.3 * (1 - Easing.smooth(Easing.progress(figure.secondsSinceHurt(), 0.1, 2 * RECOIL_SECONDS)));
        if (isArmed(figure) && figure.health() > 0) {
            raster.transformed(body.x(), body.y(), facing, scale, () -> {
                WeaponPainter.paint(
                        raster,
                        figure.kind() == ActorKind.PLAYER,
                        swing.map(Swing::weaponAngle).orElse(Swing.REST_ANGLE + thrown),
                        swing.map(Swing::weaponSize).orElse(1.0),
                        swing.filter(attack -> attack.style() == Swing.Style.HEAVY)
                                .map(Swing::weight)
                                .orElse(0.0),
                        lit(colour));
            });
        }
    }

    private void disc(Vec at, double size, int paint) {
        raster.disc(at.x(), at.y(), size, paint);
    }
}
