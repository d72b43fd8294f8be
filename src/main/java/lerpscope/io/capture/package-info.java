/** Reads the frame times that PresentMon, FrameView, OCAT, CapFrameX and MangoHud capture. */
@NullMarked
package lerpscope.io.capture;

import org.jspecify.annotations.NullMarked;
