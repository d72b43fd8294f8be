/** Animated GIFs, for a report and for a hand-over. */
@NullMarked
package lerpscope.report.gif;

import org.jspecify.annotations.NullMarked;
