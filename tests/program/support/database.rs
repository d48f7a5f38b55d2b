//! A real database for one test, and a way into it from the side.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::runtime::Runtime;

use super::Sandbox;

/// Declares each of these functions as a test on SQLite, and as an ignored test on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(&crate::support::database::Database::sqlite());
            })+
        }

        mod postgres {
            $(#[test]
            #[ignore = "needs TEST_POSTGRES_URL"]
            fn $test() {
                super::$test(&crate::support::database::Database::postgres());
            })+
        }
    };
}
pub(crate) use on_both_databases;

pub(crate) struct Database {
    pub sandbox: Sandbox,
    url: String,
    /// The server's own address, and this test's database on it.
    postgres: Option<(String, String)>,
    runtime: Runtime,
}

impl Database {
    pub(crate) fn sqlite() -> Self {
        let sandbox = Sandbox::new();
        let url = format!("sqlite:{}?mode=rwc", sandbox.path("test.db").display());
        Self::new(sandbox, url, None)
    }

    pub(crate) fn postgres() -> Self {
        let server = std::env::var("TEST_POSTGRES_URL").expect(
            "TEST_POSTGRES_URL should name a PostgreSQL database whose user may create others",
        );
        let name = format!("tablewright_test_{}", rand::random::<u32>());
        let url = format!("{}/{name}", server.rsplit_once('/').unwrap().0);
        let mut sandbox = Sandbox::new();
        sandbox.variables.push(("DATABASE_URL", url.clone()));
        let database = Self::new(sandbox, url, Some((server, name)));
        database.on_server("CREATE DATABASE {}");
        database
    }

    fn new(sandbox: Sandbox, url: String, postgres: Option<(String, String)>) -> Self {
        sqlx::any::install_default_drivers();
        Self {
            sandbox,
            url,
            postgres,
            runtime: tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .unwrap(),
        }
    }

    pub(crate) fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// Runs SQL on the PostgreSQL server itself, with this database's name for `{}`.
    pub(crate) fn on_server(&self, sql: &str) {
        let (server, name) = self.postgres.as_ref().unwrap();
        self.close(self.run_at(server, &sql.replace("{}", name)));
    }

    fn run_at(&self, url: &str, sql: &str) -> AnyConnection {
        self.runtime.block_on(async {
            let mut connection = AnyConnection::connect(url).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(sql))
                .execute(&mut connection)
                .await
                .unwrap();
            connection
        })
    }

    /// Runs SQL, and keeps the connection with any locks that it took.
    pub(crate) fn hold(&self, sql: &str) -> AnyConnection {
        self.run_at(&self.url, sql)
    }

    pub(crate) fn close(&self, connection: AnyConnection) {
        self.runtime.block_on(connection.close()).unwrap();
    }

    pub(crate) fn execute(&self, sql: &str) {
        self.close(self.hold(sql));
    }

    pub(crate) fn count(&self, rows: &str) -> i64 {
        let mut connection = self.hold("SELECT 1");
        let count = self
            .runtime
            .block_on(
                sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")))
                    .fetch_one(&mut connection),
            )
            .unwrap();
        self.close(connection);
        count
    }

    /// That nothing stored holds this person's id or the name that the stand-ins give them.
    pub(crate) fn assert_forgotten(&self, user: u64) {
        assert_eq!(
            self.count(&format!("documents WHERE key || body LIKE '%{user}%'")),
            0
        );
        assert_eq!(self.count(&format!("mentions WHERE person = '{user}'")), 0);
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.is_postgres() {
            self.on_server("DROP DATABASE {} WITH (FORCE)");
        }
    }
}
