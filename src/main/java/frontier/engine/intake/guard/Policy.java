package frontier.engine.intake.guard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies the allow-list to one submission. Calls, fields, method references and overrides all ask it. */
final class Policy {
    private static final String GENERAL_ADVICE = "The list of what is allowed is linked from the assignment's page.";

    private final AllowList list;
    private final Hierarchy hierarchy;
    private final Map<Member, Use> decided = new HashMap<>();

    Policy(AllowList list, Hierarchy hierarchy) {
        this.list = list;
        this.hierarchy = hierarchy;
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    Use of(Member reference) {
        return decided.computeIfAbsent(reference, this::decide);
    }

    private Use decide(Member reference) {
        List<Member> declarations = hierarchy.resolve(reference);
        if (declarations.isEmpty()) {
            return absent(reference);
        }
        List<Member> platform = declarations.stream()
                .filter(member -> !hierarchy.isOwn(member.owner()))
                .toList();
        for (Member declared : platform) {
            if (!list.allows(declared)) {
                Use.Barred barred = Use.Barred.forbidden(
                        declared.show(), list.advice(declared).orElse(GENERAL_ADVICE));
                return list.mayBeTried(declared) ? barred.catchable() : barred;
            }
        }
        if (platform.isEmpty()) {
            return new Use.Own();
        }
        Member declared = platform.get(0);
        List<String> lineage = hierarchy.lineage(declared.owner()).stream()
                .map(type -> type.name)
                .toList();
        return new Use.Allowed(declared, list.prices(declared, lineage));
    }

    /** Why no object of a class can be made, if none can. Merely naming it in {@code new} would initialise it. */
    Optional<Use.Barred> ofNew(String type) {
        Member any = new Member(type, Member.CONSTRUCTOR, "()V");
        List<Use> constructors = hierarchy.find(type).stream()
                .flatMap(node -> node.methods.stream())
                .filter(method -> method.name.equals(Member.CONSTRUCTOR))
                .map(method -> of(new Member(type, method.name, method.desc)))
                .toList();
        if (constructors.stream().allMatch(use -> use instanceof Use.Barred)) {
            return Optional.of(constructors.isEmpty() ? absent(any) : (Use.Barred) constructors.get(0));
        }
        return Optional.empty();
    }

    private Use.Barred absent(Member reference) {
        String owner = reference.owner();
        boolean exists = hierarchy.find(owner).isPresent();
        if (!exists && owner.startsWith("frontier/")) {
            return Use.Barred.forbidden(reference.show(), "Of the judge's classes, only frontier.api is for solvers.");
        }
        boolean fromJdk = hierarchy.lineage(owner).stream()
                .anyMatch(type -> type.name.startsWith("java/") && !type.name.equals(Hierarchy.OBJECT));
        if (owner.startsWith("java/") || fromJdk) {
            return Use.Barred.newerJava(reference.show());
        }
        String advice = exists
                ? ", which that class does not have. Rebuild the whole project against the assignment's API."
                : ", but that class is not in the upload. Include it, or the jar of its library.";
        return Use.Barred.missing("This code uses " + reference.show() + advice + " It was reached");
    }
}
