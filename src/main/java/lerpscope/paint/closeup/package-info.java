/** One actor, magnified against its own smooth path. */
@NullMarked
package lerpscope.paint.closeup;

import org.jspecify.annotations.NullMarked;
