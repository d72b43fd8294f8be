package lerpscope.io.capture;

import java.util.List;
import lerpscope.simulation.loop.Capture;

/**
 * A capture as read from a file.
 *
 * @param notices which stream was taken, and what was left out
 */
public record CaptureFile(Capture capture, List<String> notices) {}
