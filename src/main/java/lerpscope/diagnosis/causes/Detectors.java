package lerpscope.diagnosis.causes;

import java.util.List;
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
            new ClockDriftDetector(),
            new EasedBlendDetector());

    private Detectors() {}
}
