/** Names the causes of a recording's jitter. */
@NullMarked
package lerpscope.diagnosis;

import org.jspecify.annotations.NullMarked;
