// Validates two games, and referees a third, through P/Invoke.

using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json;
using static Quoridor;

Validate("c2 c4 c3 c2 c4 c1");
Validate("c2 c2h c3");
Referee();

static void Validate(string moves)
{
    string[] players = { "south", "west", "north", "east" };
    byte[] error = new byte[CodeBytes + MessageBytes], text = new byte[TextBytes];
    string Describe() => $"({TextAt(error, 0)}): {TextAt(error, CodeBytes)}";
    void Must(int status)
    {
        if (status != Ok) throw new InvalidOperationException(Describe());
    }

    Must(quoridor_position_new("""{"size":"5x5","walls":3}""", out IntPtr position, error));
    try
    {
        foreach (string move in moves.Split(' '))
        {
            if (quoridor_position_play(position, move, error) != Ok)
            {
                Console.WriteLine($"{move} is refused {Describe()}");
                break;
            }
        }
        Must(quoridor_position_string(position, text, TextBytes, error));
        Must(quoridor_position_winner(position, out int winner, error));
        Console.WriteLine($"{(winner == Nobody ? "nobody" : players[winner])} has won at [{TextAt(text, 0)}]");
    }
    finally
    {
        quoridor_position_free(position);
    }
}

static void Referee()
{
    IntPtr host = quoridor_host_new();
    JsonElement Ask(object request)
    {
        string line = Marshal.PtrToStringUTF8(quoridor_host_answer(host, JsonSerializer.Serialize(request)));
        Console.WriteLine(line);
        return JsonSerializer.Deserialize<JsonElement>(line);
    }

    try
    {
        var game = Ask(new { op = "create", game = "a", now = 0 });
        var (seat, ply) = (game.GetProperty("turn"), game.GetProperty("ply"));
        game = Ask(new { op = "move", game = "a", now = 2000, seat, ply, move = "e2" });
        // North has lost on time.
        Ask(new { op = "tick", game = "a", now = game.GetProperty("next_deadline") });
    }
    finally
    {
        quoridor_host_free(host);
    }
}

static class Quoridor
{
    public const int Ok = 0, Nobody = -1, TextBytes = 4096, CodeBytes = 32, MessageBytes = 480;
    const string Library = "quoridor";
    const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

    public static string TextAt(byte[] bytes, int start) =>
        Encoding.UTF8.GetString(bytes, start, Array.IndexOf(bytes, (byte)0, start) - start);

    [DllImport(Library)]
    public static extern int quoridor_position_new([MarshalAs(Utf8)] string options, out IntPtr position, [Out] byte[] error);
    [DllImport(Library)]
    public static extern int quoridor_position_play(IntPtr position, [MarshalAs(Utf8)] string move, [Out] byte[] error);
    [DllImport(Library)]
    public static extern int quoridor_position_winner(IntPtr position, out int winner, [Out] byte[] error);
    [DllImport(Library)]
    public static extern int quoridor_position_string(IntPtr position, [Out] byte[] buffer, nuint capacity, [Out] byte[] error);
    [DllImport(Library)]
    public static extern void quoridor_position_free(IntPtr position);
    [DllImport(Library)]
    public static extern IntPtr quoridor_host_new();
    // Not a string, which the runtime would free: the reply belongs to the host.
    [DllImport(Library)]
    public static extern IntPtr quoridor_host_answer(IntPtr host, [MarshalAs(Utf8)] string request);
    [DllImport(Library)]
    public static extern void quoridor_host_free(IntPtr host);
}
