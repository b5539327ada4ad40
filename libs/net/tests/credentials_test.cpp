#include "temporary_folder.hpp"

#include <detent/identity.hpp>
#include <detent/resume_file.hpp>

#include <gmock/gmock.h>

#include <fstream>

namespace detent::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

TEST(Invite, SurvivesBeingPrintedAndPasted) {
    const Invite invite = Identity::generate().invite({"game.example", 7777});
    EXPECT_THAT(invite.text(), testing::MatchesRegex("game.example:7777/[-_A-Za-z0-9]{86}"));
    EXPECT_EQ(*parse_invite(invite.text()), invite);
    EXPECT_EQ(*parse_invite(" invite: " + invite.text() + "\r\n"), invite);
}

TEST(Invite, ADamagedOneIsExplainedWithoutRepeatingIt) {
    const std::string token = Identity::generate().invite({"a", 1}).text().substr(4);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "no token"},
        {token, "no token"},
        {"host/" + token, "no port"},
        {"host:0/" + token, "port is 0"},
        {"host:65536/" + token, "0 to 65535"},
        {"[::1]:7/" + token, "IPv4"},
        {"a\x1b[2J:7/" + token, "not a name"},
        {"host:7/" + token.substr(1), "damaged"},
        {"host:7/\xC3" + token.substr(1), "damaged"},
        {"host:7/" + token + "AA", "damaged"},
    };
    for (const auto& [text, cause] : cases) {
        const Result<Invite> invite = parse_invite(text);
        ASSERT_FALSE(invite) << text;
        EXPECT_THAT(invite.error().message, HasSubstr(cause));
        EXPECT_THAT(invite.error().message, Not(HasSubstr(token.substr(50, 8))));
    }
}

TEST(IdentityFile, IsPrivateAndGivesTheSameIdentityAgain) {
    const TemporaryFolder folder;
    Identity identity = *load_or_generate_identity(folder / "id");
    EXPECT_NE(identity, *load_or_generate_identity(folder / "id"));
    identity.port = 7777;
    ASSERT_TRUE(save_identity(identity, folder / "id"));
    EXPECT_TRUE(is_private(folder / "id"));
    EXPECT_EQ(*load_or_generate_identity(folder / "id"), identity);
}

TEST(IdentityFile, OneThatCannotBeTrustedIsRefused) {
    const TemporaryFolder folder;
    const auto refusal = [&](std::string_view name) {
        return load_or_generate_identity(folder / name).error().message;
    };
    ASSERT_TRUE(save_identity(Identity::generate(), folder / "id"));
    std::ofstream(folder / "id", std::ios::app) << std::string(5000, '\n');
    EXPECT_THAT(refusal("id"), HasSubstr("longer than"));
    fs::permissions(folder / "id", fs::perms::group_read, fs::perm_options::add);
    EXPECT_THAT(refusal("id"), HasSubstr("0600"));
    EXPECT_THAT(refusal("."), HasSubstr("not a regular file"));
    EXPECT_THAT(save_identity({}, folder / "no/id").error().message, HasSubstr("no/id"));
}

TEST(IdentityFile, DamageIsPlacedByLine) {
    const std::string text = Identity::generate().text();
    const auto refusal = [](const std::string& damaged) { return parse_identity(damaged).error().message; };
    EXPECT_THAT(refusal(""), HasSubstr("not an identity file"));
    EXPECT_THAT(refusal("detent-identity 2\n"), HasSubstr("only version 1"));
    EXPECT_THAT(refusal(text.substr(0, 30)), HasSubstr("line 2"));
    EXPECT_THAT(refusal(text.substr(0, 90)), HasSubstr("line 3"));
    EXPECT_THAT(refusal(text.substr(0, text.size() - 2)), HasSubstr("line 4"));
    EXPECT_THAT(refusal(text + "more"), HasSubstr("line 5"));
}

class ResumeFiles : public testing::Test {
protected:
    std::unique_ptr<ResumeFile> open(std::string_view name) { return *ResumeFile::open(folder / "a/b", invite, name); }

    TemporaryFolder folder;
    Invite invite = Identity::generate().invite({"host", 1});
    ResumeToken token{std::byte{9}};
};

TEST_F(ResumeFiles, KeepATokenPrivatelyForOneServerAndName) {
    MatchClientOptions before;
    auto file = open("../ada");
    file->attach(before);
    EXPECT_FALSE(before.resume_token);
    before.on_seated(token);
    EXPECT_TRUE(is_private(file->path()));
    EXPECT_EQ(file->path().parent_path(), folder / "a/b");
    file.reset();

    MatchClientOptions after;
    open("../ada")->attach(after);
    EXPECT_EQ(after.resume_token, token);
    EXPECT_FALSE(open("bob")->token());
    invite = Identity::generate().invite({"host", 1});
    EXPECT_FALSE(open("../ada")->token());
}

TEST_F(ResumeFiles, DoNotShareARunningClientsToken) {
    const auto running = open("ada");
    ASSERT_TRUE(running->store(token));
    EXPECT_FALSE(open("ada")->token());
}

TEST_F(ResumeFiles, GoWhenForgottenOldOrDamaged) {
    const auto stored = [&] {
        const auto file = open("ada");
        EXPECT_TRUE(file->store(token));
        return file->path();
    };
    const fs::path path = stored();
    open("ada")->forget();
    EXPECT_FALSE(fs::exists(path));

    fs::last_write_time(stored(), fs::file_time_type::clock::now() - std::chrono::days(8));
    EXPECT_FALSE(open("ada")->token());
    fs::resize_file(stored(), 30);
    EXPECT_FALSE(open("ada")->token());
}

}  // namespace
}  // namespace detent::test
