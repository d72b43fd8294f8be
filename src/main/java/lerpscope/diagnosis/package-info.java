/** Names the cause of a recording's jitter, and draws its ticks again. */
@NullMarked
package lerpscope.diagnosis;

import org.jspecify.annotations.NullMarked;
