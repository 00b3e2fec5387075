import { useMutation, useQuery } from "@tanstack/react-query";
import { Navigate } from "react-router";
import { parlour } from "../api/client";
import { useMe } from "../api/session";
import { Field, Form } from "../ui/forms";
import { Heading, Loading, Problem } from "../ui/Page";

export function JoinRoom({ code }: { code: string }) {
  const { data: me, error } = useMe();
  const join = useMutation({ mutationFn: (name: string) => parlour.joinRoom(code, name) });
  // A member who scans the code again goes back in, and a host does not join their own class.
  const known = useQuery({
    queryKey: ["mine", "room with code", code],
    queryFn: async () => {
      const { items } = await parlour.page("GET /v2/rooms");
      return items.find((room) => room.code === code) ?? null;
    },
    enabled: Boolean(me) && join.isIdle,
    gcTime: 0,
  });
  const room = join.data ?? known.data;
  if (room) return <Navigate to={`/rooms/${room.id}`} replace />;
  if (me === undefined || known.isLoading) return <Loading error={error} />;
  return (
    <div className="narrow">
      <Heading title="Join the room" />
      <Form
        className="panel stack"
        busy={join.isPending}
        onSubmit={(field) => join.mutate(field("name").trim())}
      >
        <p className="felt art code">{code}</p>
        <Field
          label="Your name"
          hint="Everyone in the room will see it."
          name="name"
          maxLength={32}
          autoComplete="off"
        />
        <button type="submit" className="primary">
          Join
        </button>
        <Problem error={join.error} />
      </Form>
    </div>
  );
}
