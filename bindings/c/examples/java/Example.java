// Validates two games, and referees a third, through the foreign function API of Java 22 and later.

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

public class Example {
    static final int OK = 0, NOBODY = -1, TEXT_BYTES = 4096, CODE_BYTES = 32, MESSAGE_BYTES = 480;
    static final String[] PLAYERS = {"south", "west", "north", "east"};

    static final SymbolLookup LIBRARY = SymbolLookup.libraryLookup(System.mapLibraryName("quoridor"), Arena.global());
    static final MethodHandle NEW = bind("position_new", JAVA_INT, ADDRESS, ADDRESS, ADDRESS);
    static final MethodHandle PLAY = bind("position_play", JAVA_INT, ADDRESS, ADDRESS, ADDRESS);
    static final MethodHandle WINNER = bind("position_winner", JAVA_INT, ADDRESS, ADDRESS, ADDRESS);
    static final MethodHandle STRING = bind("position_string", JAVA_INT, ADDRESS, ADDRESS, JAVA_LONG, ADDRESS);
    static final MethodHandle FREE = bind("position_free", null, ADDRESS);
    static final MethodHandle HOST_NEW = bind("host_new", ADDRESS);
    static final MethodHandle HOST_ANSWER = bind("host_answer", ADDRESS, ADDRESS, ADDRESS);
    static final MethodHandle HOST_FREE = bind("host_free", null, ADDRESS);

    static MethodHandle bind(String name, MemoryLayout result, MemoryLayout... arguments) {
        var type = result == null ? FunctionDescriptor.ofVoid(arguments) : FunctionDescriptor.of(result, arguments);
        return Linker.nativeLinker().downcallHandle(LIBRARY.find("quoridor_" + name).orElseThrow(), type);
    }

    static String describe(MemorySegment error) {
        return "(" + error.getString(0) + "): " + error.getString(CODE_BYTES);
    }

    static void must(int status, MemorySegment error) {
        if (status != OK) throw new IllegalStateException(describe(error));
    }

    static void validate(Arena arena, String moves) throws Throwable {
        MemorySegment error = arena.allocate(CODE_BYTES + MESSAGE_BYTES), made = arena.allocate(ADDRESS);
        must((int) NEW.invokeExact(arena.allocateFrom("{\"size\":\"5x5\",\"walls\":3}"), made, error), error);
        MemorySegment position = made.get(ADDRESS, 0);
        try {
            for (String move : moves.split(" ")) {
                if ((int) PLAY.invokeExact(position, arena.allocateFrom(move), error) != OK) {
                    System.out.println(move + " is refused " + describe(error));
                    break;
                }
            }
            MemorySegment text = arena.allocate(TEXT_BYTES), player = arena.allocate(JAVA_INT);
            must((int) STRING.invokeExact(position, text, text.byteSize(), error), error);
            must((int) WINNER.invokeExact(position, player, error), error);
            int winner = player.get(JAVA_INT, 0);
            System.out.printf("%s has won at [%s]%n", winner == NOBODY ? "nobody" : PLAYERS[winner], text.getString(0));
        } finally {
            FREE.invokeExact(position);
        }
    }

    static void referee(Arena arena) throws Throwable {
        // At the second reply's next_deadline, North has lost on time.
        String requests = """
            {"op":"create","game":"a","now":0}
            {"op":"move","game":"a","now":2000,"seat":"south","ply":1,"move":"e2"}
            {"op":"tick","game":"a","now":182000}""";
        var host = (MemorySegment) HOST_NEW.invokeExact();
        try {
            for (String request : requests.split("\n")) {
                var reply = (MemorySegment) HOST_ANSWER.invokeExact(host, arena.allocateFrom(request));
                System.out.println(reply.reinterpret(Long.MAX_VALUE).getString(0));
            }
        } finally {
            HOST_FREE.invokeExact(host);
        }
    }

    public static void main(String[] arguments) throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            validate(arena, "c2 c4 c3 c2 c4 c1");
            validate(arena, "c2 c2h c3");
            referee(arena);
        }
    }
}
