package lerpscope.paint.closeup;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.screen.Episode;
import lerpscope.analysis.screen.Jitter;
import lerpscope.analysis.screen.Motion;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.game.GameWorld;
import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.world.ViewPlane;
import lerpscope.recording.Figures;
import lerpscope.recording.Recording;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;

/**
 * One side's selected actor, or its camera, made ready to be shown large on any frame.
 *
 * @param motion of what is shown: in the world, or on the player's screen
 * @param pixelsPerUnit of the picture, for one unit of that motion
 * @param magnification how many times as large as on the player's screen, or as a usual game would draw it
 * @param isSideways whether it moves across the picture more than up and down
 */
public record CloseUp(
        ChartedActor charted,
        FaultCharts.Seen seen,
        Motion motion,
        SmoothPath path,
        ViewPlane plane,
        GameWorld world,
        double pixelsPerUnit,
        double magnification,
        boolean isSideways) {
    /** A usual stride is this many pixels at 30 fps. Higher rates get fewer, or the ground would fly past. */
    private static final double STRIDE_PIXELS = 22;

    private static final double LEAST_JOLT_PIXELS = 6;
    private static final double MOST_JOLT_PIXELS = 90;
    private static final double MOST_MAGNIFICATION = 16;
    private static final int PROBES = 400;

    /** Of each side that has the actor. The first decides the scale and the direction, so that the two look alike. */
    public static Map<Side, CloseUp> of(ActorCharts charts, FaultCharts.Seen seen, ViewPlane worldPlane) {
        Map<Side, CloseUp> closeUps = new EnumMap<>(Side.class);
        ChartedActor lead = charts.chartedActors().get(0);
        // What follows an actor late shakes in the world already, and may keep still on the screen.
        boolean showsInTheWorld = seen == FaultCharts.Seen.AGAINST_THE_CAMERA
                && lead.jitter(seen).episodes().stream().noneMatch(Episode::isSeen);
        FaultCharts.Seen shown = showsInTheWorld ? FaultCharts.Seen.ON_THE_ACTOR : seen;
        double leadScale = scaleOf(lead.jitter(shown));
        for (ChartedActor charted : charts.chartedActors()) {
            Jitter jitter = charted.jitter(shown);
            boolean inPixels = isInPixels(charted, shown);
            ViewPlane plane = inPixels ? ViewPlane.FLAT : worldPlane;
            Recording recording = charted.recording();
            CloseUp first = closeUps.get(lead.side());
            closeUps.put(
                    charted.side(),
                    new CloseUp(
                            charted,
                            shown,
                            jitter.motion(),
                            new SmoothPath(jitter),
                            plane,
                            new GameWorld(
                                    recording,
                                    new Figures(recording),
                                    worldPlane,
                                    charts.orientation(),
                                    GameWorld.unitOf(
                                            lead.track(), lead.recording().timeline())),
                            inPixels == isInPixels(lead, shown)
                                    ? leadScale
                                    : leadScale
                                            * gamePixels(jitter.motion())
                                            / gamePixels(lead.jitter(shown).motion()),
                            leadScale / gamePixels(lead.jitter(shown).motion()),
                            first == null ? movesSideways(jitter.motion(), plane) : first.isSideways));
        }
        return closeUps;
    }

    private static boolean isInPixels(ChartedActor charted, FaultCharts.Seen seen) {
        return seen == FaultCharts.Seen.AGAINST_THE_CAMERA
                && charted.track().onScreen().pixels() != null;
    }

    private static double gamePixels(Motion motion) {
        return motion.pixels(1, motion.samples() / 2);
    }

    /** By the usual stride, which a fix leaves as it is, unless the jitter would then be too small or too large. */
    private static double scaleOf(Jitter jitter) {
        Motion motion = jitter.motion();
        double frameSeconds = motion.frames().usual();
        double speed = AxisScales.quantile(
                motion.samples(), sample -> motion.travel(sample).length(), 0.75);
        double scale = Math.min(
                MOST_MAGNIFICATION * gamePixels(motion),
                STRIDE_PIXELS * Math.sqrt(30 * frameSeconds) / (speed * frameSeconds));
        return jitter.episodes(Episode.Reading.FAULT).stream()
                .max(Comparator.comparingInt(episode -> episode.jolts().size()))
                .map(episode -> episode.typical().shift().length())
                .map(jolt -> Statistics.clamp(scale, LEAST_JOLT_PIXELS / jolt, MOST_JOLT_PIXELS / jolt))
                .orElse(scale);
    }

    private static boolean movesSideways(Motion motion, ViewPlane plane) {
        return Arrays.stream(Indexes.spread(motion.samples(), PROBES))
                        .mapToObj(sample -> plane.flatten(motion.positions().movementTo(sample))
                                .withLength(1))
                        .mapToDouble(move -> Math.abs(move.x()) - Math.abs(move.y()))
                        .sum()
                >= 0;
    }

    /** -1 on a frame that it is not on. */
    public int sampleOn(int frame) {
        int sample = frame - motion.firstFrame();
        return sample >= 0 && sample < motion.samples() ? sample : -1;
    }

    /** How far it is drawn from its smooth path, in pixels of the picture. */
    public Vec errorPixels(int sample) {
        return plane.flatten(path.error(sample)).times(pixelsPerUnit);
    }

    /** Where it was drawn, in pixels of the picture from the origin. */
    Vec placePixels(int sample) {
        return plane.flatten(motion.positions().get(sample)).times(pixelsPerUnit);
    }
}
