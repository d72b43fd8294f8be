/** What a designer hands a programmer: a hit as a GIF, and its values. */
@NullMarked
package lerpscope.report.handover;

import org.jspecify.annotations.NullMarked;
