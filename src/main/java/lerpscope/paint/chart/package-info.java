/** The selected actor's charts and strobe, and the timeline bar. */
@NullMarked
package lerpscope.paint.chart;

import org.jspecify.annotations.NullMarked;
