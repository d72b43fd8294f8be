package lerpscope.document;

import java.util.stream.IntStream;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.game.GamePainter;
import lerpscope.paint.game.GameView;
import lerpscope.paint.game.GameWorld;
import lerpscope.paint.game.OrbPainter;
import lerpscope.paint.game.TrackingCamera;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.world.CameraView;
import lerpscope.paint.world.ViewPlane;
import lerpscope.paint.world.Viewport;
import lerpscope.presentation.Hud;
import lerpscope.recording.Figures;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.HudMode;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;

/** One side of a snapshot as the Feel view shows it, on any frame. It needs no display. */
public final class GamePictures {
    private static final double ORB_RADIUS = 26;
    private static final int PROBES = 200;

    private final GameWorld world;
    private final HudMode hud;
    private final CameraView own;
    private final TrackingCamera tracking;
    private final boolean throughCamera;

    /** Where the recording's own camera keeps the followed actor, since a game's may count from a corner. */
    private final Vec usualPlace;

    /** Follows the player, through the side's own camera if that moves. */
    public GamePictures(ComparisonSnapshot snapshot, Side side) {
        this(snapshot, side, "", ViewPlane.withMostMotion(snapshot.recording(Side.A)), true);
    }

    /** Where no actor has the name to follow, it is the player of a simulation, or the charted actor of a game. */
    public GamePictures(
            ComparisonSnapshot snapshot, Side side, String followed, ViewPlane plane, boolean lookThroughCamera) {
        Recording recording = snapshot.recording(side);
        boolean simulated = snapshot.source().isSimulated();
        ChartedActor lead = snapshot.charts().chartedActors().get(0);
        Track charted = lead.track();
        Track track = recording
                .track(
                        simulated ? followed : charted.name(),
                        snapshot.charts()
                                .charted(side)
                                .orElse(lead)
                                .track()
                                .actor()
                                .firstFrame())
                .orElse(recording.tracks().get(recording.history().leadActor()));
        world = new GameWorld(
                recording,
                new Figures(recording),
                plane,
                snapshot.charts().orientation(),
                simulated ? 1 : GameWorld.unitOf(charted, lead.recording().timeline()));
        hud = snapshot.source().settings(side).get(Setting.HUD);
        own = CameraView.through(recording, plane, world.orientation());
        tracking = new TrackingCamera(world, track, simulated);
        throughCamera = lookThroughCamera && snapshot.hasMovingCamera(side);
        usualPlace = simulated ? Vec.ZERO : meanPlace(track);
    }

    private Vec meanPlace(Track track) {
        return IntStream.range(0, PROBES)
                .map(probe -> (int) ((long) probe * track.samples() / PROBES))
                .mapToObj(sample -> own.on(track.actor().firstFrame() + sample)
                        .place(track.drawn().get(sample)))
                .reduce(Vec.ZERO, Vec::plus)
                .times(1.0 / PROBES);
    }

    /** At a zoom above 1 it is closer. */
    public GameView following(int frame, Box box, double zoom, boolean playedByHand) {
        if (throughCamera) {
            Viewport viewport = new Viewport(world.plane(), usualPlace, TrackingCamera.SPAN.times(world.unit() / zoom));
            return new GameView(world, frame, own.on(frame), viewport, box);
        }
        return standing(frame, box, playedByHand ? tracking.whilePlayed(frame, zoom) : tracking.on(frame, zoom));
    }

    /** From a camera that stays where it is put, but for its deliberate shake. */
    public GameView standing(int frame, Box box, Viewport viewport) {
        CameraView.Pose shaken = new CameraView.Pose(
                world.plane(), world.orientation(), world.figures().cameraShake(frame), new Vec(1, 0));
        return new GameView(world, frame, shaken, viewport, box);
    }

    public void paint(Raster raster, Box box, int frame) {
        paint(raster, following(frame, box, 1, false), "");
    }

    /** The marked actor, if there is one of that name, gets a ring and its name. */
    public void paint(Raster raster, GameView view, String marked) {
        GamePainter.paint(raster, view, marked);
        Hud.on(world.recording(), view.frame(), hud)
                .ifPresent(orbs -> OrbPainter.paint(raster, view.box(), ORB_RADIUS, orbs.health(), orbs.mana()));
    }
}
