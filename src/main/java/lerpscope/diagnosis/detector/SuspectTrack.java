package lerpscope.diagnosis.detector;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.screen.ScreenMotion;

/** One channel of an actor or of the camera, as the detectors see it. One thread examines it. */
public final class SuspectTrack {
    private record Travel(double unitsASecond) {}

    private final TrackAnalysis analysis;
    private final Channel channel;
    private final boolean isCamera;
    private final Scene scene;
    private final ScreenMotion screen;
    private final Map<Class<?>, Object> remembered = new HashMap<>();

    private SuspectTrack(TrackAnalysis analysis, Channel channel, boolean isCamera, Scene scene) {
        this.analysis = analysis;
        this.channel = channel;
        this.isCamera = isCamera;
        this.scene = scene;
        screen = analysis.onScreenOf(scene.recording());
    }

    public static SuspectTrack ofActor(TrackAnalysis analysis, Channel channel, Scene scene) {
        return new SuspectTrack(analysis, channel, false, scene);
    }

    public static SuspectTrack ofCamera(TrackAnalysis analysis, Channel channel, Scene scene) {
        return new SuspectTrack(analysis, channel, true, scene);
    }

    public TrackAnalysis analysis() {
        return analysis;
    }

    public Channel channel() {
        return channel;
    }

    public boolean isCamera() {
        return isCamera;
    }

    public boolean isActorPosition() {
        return !isCamera && channel == Channel.POSITION;
    }

    public Scene scene() {
        return scene;
    }

    public ScreenMotion screen() {
        return screen;
    }

    /** Its speed when it travels, in units a second. */
    public double travelSpeed() {
        return once(Travel.class, () -> new Travel(scene.travelSpeedOf(List.of(analysis.track())))).unitsASecond;
    }

    /** For what a detector learns from the whole track, and needs again in each window. */
    public <T> T once(Class<T> type, Supplier<T> make) {
        return type.cast(remembered.computeIfAbsent(type, key -> make.get()));
    }
}
