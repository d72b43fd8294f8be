package lerpscope.io.capture;

import java.util.List;
import lerpscope.simulation.loop.FrameTimeCapture;

/**
 * A capture as read from a file.
 *
 * @param notices which stream was taken, and what was left out
 */
public record CaptureFile(FrameTimeCapture capture, List<String> notices) {}
