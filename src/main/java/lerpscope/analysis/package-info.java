/** Runs the stages that measure a recording. They work from positions and times, and see only the ticks that some frame had. */
@NullMarked
package lerpscope.analysis;

import org.jspecify.annotations.NullMarked;
