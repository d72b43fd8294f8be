package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.stream.Stream;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;

/** Every detector. */
public final class Detectors {
    /** Where a file cannot tell two causes apart, the earlier and commoner one is named, and the evidence gives both. */
    public static final List<Detector> ALL = List.of(
            new NoInterpolationDetector(),
            new CameraDesyncDetector(),
            new TeleportSlideDetector(),
            new PausedJitterDetector(),
            new ConstantAlphaDetector(),
            new LateTicksDetector(),
            new ChaseSmoothingDetector(),
            new HistoryPerFrameDetector(),
            new ClockResetDetector(),
            new AlphaOutOfStepDetector(),
            new StaleSegmentDetector(),
            new ExtrapolationDetector(),
            new ShortDelayDetector(),
            new ClockDriftDetector(),
            new EasedBlendDetector(),
            new ReversedBlendDetector(),
            new BlendInTickDetector(),
            new MovedBetweenTicksDetector(),
            new LateCameraDetector(),
            new LateAttachmentDetector(),
            CameraStepsDetector.besideSmoothActors(),
            CameraStepsDetector.besideUnblendedActors(),
            new CameraAimDetector(),
            new CameraSlideDetector(),
            new PixelFlipDetector(),
            new PixelTwitchDetector(),
            new LongWayRotationDetector(),
            new StalePreviousDetector(),
            new MixedSpacesDetector(),
            new CoarseClockDetector(),
            new TwoWritersDetector(),
            new FarFromOriginDetector(),
            new FrameSizedStepsDetector(),
            new SimulationJitterDetector(),
            new SnappedDashDetector());

    private Detectors() {}

    public static Stream<Detector> of(Cause cause) {
        return ALL.stream().filter(detector -> detector.cause() == cause);
    }
}
