package frontier.runner.meter;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that rewritten classes call instead of a JDK method. It has the same name and parameters, with
 * the receiver first if there is one. One that takes an {@code Object[]} also serves the overloads of loose objects.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The class that declares the method. */
    Class<?> value();

    /** The method's name, where it differs. */
    String name() default "";
}
