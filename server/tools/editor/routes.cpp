#include "server/tools/editor/routes.hpp"

#include <fmt/format.h>

#include "config/game/game_reader.hpp"
#include "config/json/wording.hpp"
#include "config/settings/schema.hpp"
#include "server/base/secrets.hpp"
#include "server/tools/editor/changes.hpp"
#include "server/tools/editor/kept_tests.hpp"
#include "server/tools/editor/prefabs.hpp"
#include "server/tools/editor/replies.hpp"
#include "server/tools/editor/scene.hpp"
#include "server/tools/editor/studies.hpp"

namespace tiptoe::editor {
namespace {

constexpr int max_bot_seeds = 1000;
constexpr int usual_bot_seeds = 10;

net::Response ok(std::string json) { return net::json_response(200, std::move(json)); }

net::Response or_refusal(Result<net::Response> answer) {
  return answer ? std::move(*answer) : net::error_response(422, answer.error().message);
}

Result<config::Document> parse_body(std::string_view body) {
  return config::Document::parse(body.empty() ? "{}" : body, "the request");
}

/// For once a request's fields have been read.
Result<void> soundness_of(const config::Field& body) {
  if (body.diagnostics().ok()) return {};
  return body.diagnostics().failure();
}

}  // namespace

void Routes::mount(net::Router& router) {
  mount_levels(router);
  mount_edits(router);
  mount_studies(router);
  mount_trials(router);
}

void Routes::on_level(net::Router& router, const std::string& action,
                      std::function<void(const Call&, const net::Reply&)> handle, Body body) {
  router.add("POST", "/edit/" + action,
             [this, handle = std::move(handle), body](const net::Request& request,
                                                      const net::Reply& reply) {
               const auto document =
                   parse_body(body == Body::json ? request.body : std::string_view());
               if (!document) return reply(net::error_response(400, document.error().message));
               const Result<Draft*> draft = workshop_.open(std::string(request.parameter("level")));
               if (!draft) return reply(net::error_response(422, draft.error().message));
               config::Diagnostics diagnostics;
               handle({request, config::Field(*document, diagnostics), **draft}, reply);
             });
}

void Routes::on_round(net::Router& router, const std::string& action,
                      std::function<void(const Call&, const net::Reply&)> handle) {
  on_level(router, action, [handle = std::move(handle)](const Call& call, const net::Reply& reply) {
    if (std::ranges::none_of(call.draft.level().game->rules->problems(),
                             &MapProblem::stops_scenarios))
      return handle(call, reply);
    reply(net::error_response(422, "Mend the marked mistakes first.", "unfit"));
  });
}

net::Response Routes::report(const Draft& draft, std::vector<std::string> notes) const {
  if (const Result<void> kept = draft.back_up(); !kept)
    notes.push_back("Unsaved work lasts only while the editor runs: " + kept.error().message);
  return ok(draft_json(workshop_.folder(), draft, notes));
}

Result<Draft*> Routes::create(const net::Request& request) {
  const Result<config::Document> document = parse_body(request.body);
  if (!document) return tl::unexpected(document.error());
  config::Diagnostics diagnostics;
  const config::Field body(*document, diagnostics);
  const std::string title = body.required("title").text(config::max_title_bytes).value_or("");
  const auto starter = static_cast<Starter>(body["starter"].choice(starter_names).value_or(0));
  const std::optional<std::string> original = body["copy_of"].text();
  if (!diagnostics.ok()) return diagnostics.failure();
  if (!original) return workshop_.create(title, starter);
  return workshop_.open(*original).and_then(
      [&](const Draft* draft) { return workshop_.copy(title, *draft); });
}

void Routes::mount_levels(net::Router& router) {
  router.add("POST", "/edit/levels", [this](const net::Request&, const net::Reply& reply) {
    reply(ok(levels_json(workshop_)));
  });
  router.add("POST", "/edit/create", [this](const net::Request& request, const net::Reply& reply) {
    reply(or_refusal(create(request).map([&](const Draft* draft) { return report(*draft); })));
  });
  router.add("POST", "/edit/import", [this](const net::Request& request, const net::Reply& reply) {
    std::vector<std::string> notes;
    const auto draft =
        Upload::receive(workshop_.folder(), request).and_then([&](const auto& upload) {
          return workshop_.import(*upload, notes);
        });
    reply(or_refusal(draft.map([&](const Draft* made) { return report(*made, notes); })));
  });
  on_level(router, "open", [this](const Call& call, const net::Reply& reply) {
    call.draft.follow_files();
    reply(ok(draft_json(workshop_.folder(), call.draft)));
  });
  on_level(router, "picture", [](const Call& call, const net::Reply& reply) {
    reply({200, "application/octet-stream", picture_of(*call.draft.level().game)});
  });
  on_level(router, "schema", [](const Call& call, const net::Reply& reply) {
    reply(ok(config::settings_schema(call.draft.level().game->type->default_settings())));
  });
  on_level(router, "prefab", [](const Call& call, const net::Reply& reply) {
    reply(
        or_refusal(prefab_json(call.draft.level(), call.body["name"].text().value_or("")).map(ok)));
  });
}

void Routes::mount_edits(net::Router& router) {
  const auto on_change = [&](const std::string& action, auto change) {
    on_level(router, action, [this, change](const Call& call, const net::Reply& reply) {
      // An index in a change means something else once another tab has changed the level.
      const auto revision = call.body["revision"].integer(0, INT32_MAX);
      if (revision && *revision != call.draft.revision())
        return reply(net::error_response(409, "The level was changed meanwhile.", "outdated"));
      reply(or_refusal(change(call).map([&] { return report(call.draft); })));
    });
  };
  on_change("change", [](const Call& call) {
    return with_edit(call.draft.paths(), call.draft.texts(), call.body).and_then([&](Texts texts) {
      return call.draft.edit(call.body["label"].text().value_or("a change"), std::move(texts));
    });
  });
  on_change("undo", [](const Call& call) { return call.draft.step(Way::undo); });
  on_change("redo", [](const Call& call) { return call.draft.step(Way::redo); });
  on_change("revert", [](const Call& call) { return call.draft.revert(); });
  on_change("save", [](const Call& call) { return call.draft.save(); });
  on_level(
      router, "structure",
      [this](const Call& call, const net::Reply& reply) {
        const Folder& folder = workshop_.folder();
        const auto prefab = Upload::receive(folder, call.request).and_then([&](const auto& upload) {
          return add_structure(folder, call.draft, *upload);
        });
        reply(or_refusal(
            prefab.map([&](const NewPrefab& made) { return report(call.draft, made.notes); })));
      },
      Body::file);
}

void Routes::mount_studies(net::Router& router) {
  on_round(router, "verdict", [](const Call& call, const net::Reply& reply) {
    reply(
        or_refusal(read_scene(*call.draft.level().game, call.body).and_then(verdict_json).map(ok)));
  });
  on_level(router, "traps", [this](const Call& call, const net::Reply& reply) {
    traps_.start(
        [game = call.draft.level().game](const Chore::Pause&) { return ok(traps_json(*game)); },
        reply);
  });
  on_round(router, "watch", [this](const Call& call, const net::Reply& reply) {
    watch_.start(
        [game = call.draft.level().game](const Chore::Pause&) { return ok(watch_json(*game)); },
        reply);
  });
  on_round(router, "heat", [this](const Call& call, const net::Reply& reply) {
    const bool crouching = call.body["crouch"].flag().value_or(false);
    const auto floor_y = call.body["floor"].number(-World::max_coordinate, World::max_coordinate);
    if (const auto sound = soundness_of(call.body); !sound)
      return reply(net::error_response(422, sound.error().message));
    heat_.start(
        [=, game = call.draft.level().game](const Chore::Pause& pause) {
          return ok(heat_json(*game, crouching, floor_y, pause));
        },
        reply);
  });
  on_level(router, "bots", [this](const Call& call, const net::Reply& reply) {
    const auto seeds =
        static_cast<int>(call.body["seeds"].integer(1, max_bot_seeds).value_or(usual_bot_seeds));
    if (const auto sound = soundness_of(call.body); !sound)
      return reply(net::error_response(422, sound.error().message));
    bots_.start(
        [=, game = call.draft.level().game](const Chore::Pause& pause) {
          return or_refusal(bots_json(*game, seeds, pause).map(ok));
        },
        reply);
  });
}

Routes::Answer Routes::keep(const Call& call) {
  const std::string title = call.body.required("title").text(config::max_title_bytes).value_or("");
  if (const auto sound = soundness_of(call.body); !sound) return tl::unexpected(sound.error());
  const config::Field scene = call.body["scene"];
  Result<scenario::Script> script = fail("there is no play to keep");
  if (scene) {
    script = read_scene(*call.draft.level().game, scene);
  } else if (trial_ && trial_->played().ticks > 0) {
    script = trial_->played();
  }
  return script
      .and_then([&](const scenario::Script& kept) {
        return keep_test(workshop_.folder(), call.draft, title, kept,
                         scene ? Keepsake::scene : Keepsake::play);
      })
      .map([&](const std::string& file) { return report(call.draft, {"Kept as " + file}); });
}

void Routes::mount_trials(net::Router& router) {
  on_round(router, "play", [this](const Call& call, const net::Reply& reply) {
    const std::optional<Vec3> start = call.body["from"].point();
    const Result<std::string> code = soundness_of(call.body).and_then([&] {
      trial_ = std::make_shared<Trial>(*call.draft.level().game, start);
      return open_room_(trial_);
    });
    reply(or_refusal(code.map([](const std::string& room) {
      return ok(fmt::format(R"({{"room":{}}})", config::quote(room)));
    })));
  });
  on_level(router, "stop", [this](const Call&, const net::Reply& reply) {
    if (trial_) trial_->stop();
    const scenario::Script played = trial_ ? trial_->played() : scenario::Script();
    const double seconds = static_cast<double>(played.ticks) / played.setup.tick_rate;
    reply(ok(fmt::format(R"({{"seconds":{}}})", seconds)));
  });
  on_round(router, "keep",
           [this](const Call& call, const net::Reply& reply) { reply(or_refusal(keep(call))); });
}

void mount_behind_secret(net::Router& outer, std::string secret, const net::Router& inner) {
  outer.add_porter([secret = "/" + std::move(secret) + "/", &inner](
                       const net::Request& request, const net::Reply& reply, const net::Handler&) {
    if (!same_secret(std::string_view(request.path).substr(0, secret.size()), secret)) {
      return reply(net::error_response(
          403, "Open the address that `tiptoe edit` printed, with the secret in it."));
    }
    net::Request admitted = request;
    admitted.path.erase(0, secret.size() - 1);
    inner.dispatch(admitted, reply);
  });
}

}  // namespace tiptoe::editor
