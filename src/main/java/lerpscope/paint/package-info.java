/** The world, the strobe and the charts, painted into plain pixels that the window and the report both show. */
@NullMarked
package lerpscope.paint;

import org.jspecify.annotations.NullMarked;
